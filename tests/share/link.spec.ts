import { expect, test } from "@playwright/test";
import { decodeLink, encodeLink, LINK_LIMITS, linkTo, pack } from "../../www/share/link.ts";
import { randomFrom } from "../random.ts";
import { frozen } from "./sandbox.ts";

function anyLink(random) {
  const vector = () => Array.from({ length: 2 + random.below(2) }, () => random.between(0, 3));
  const shape = () =>
    random.pick([{ box: { min: vector(), max: vector() } }, { ball: { center: vector(), radius: 1 } }]);
  const scene = {
    tank: vector(),
    spacing: random.between(0, 1) * 10 ** -random.below(9),
    bodies: Array.from({ length: random.below(5) }, shape),
    description: random.text(30),
  };
  const show = { colour: "dye", overlays: ["streaks"], speed: random.between(0.1, 2), slow: true };
  return { scene, ...random.pick([{}, { view: "zero-g" }, { show }]) };
}

/** The reader's complaint, which must be a `LinkError`. */
function complaint(text) {
  try {
    decodeLink(text);
  } catch (error) {
    if (error.name === "LinkError") return error.message;
    throw error;
  }
  return "none";
}

test("the link from the first release still opens", () => {
  const link = decodeLink(frozen("link-1.txt"));
  expect(link.scene).toEqual(JSON.parse(frozen("scene-1.json")));
  expect(link.show).toEqual({ as: "particles", colour: "pressure", overlays: ["gravity"], speed: 0.5 });
});

test("a link gives back every bit of what went in, however it was pasted", () => {
  const random = randomFrom(1);
  for (let i = 0; i < 60; i++) {
    const link = anyLink(random);
    const address = linkTo("https://example.org/sph/", link);
    expect(new URL(address).href).toBe(address);
    expect(address).toMatch(/[0-9a-f]$/);
    const at = 35 + random.below(address.length - 35);
    const broken = address.slice(0, at) + random.pick(["\r\n", " ", "%20", "%0A"]) + address.slice(at);
    for (const text of [encodeLink(link), address, `${address}).`, broken]) expect(decodeLink(text)).toEqual(link);
  }
});

test("a link cut anywhere says so", () => {
  const code = frozen("link-1.txt").split("#link=")[1];
  for (let length = 0; length < code.length; length++) expect(complaint(code.slice(0, length))).toMatch(/cut short/);
  expect(complaint(code.slice(0, -12))).toBe("The link was cut short: 12 characters are missing.");
  expect(complaint(`${code.slice(0, -3)}...`)).toMatch(/3 characters are missing/);
});

test("no slip of one character opens another scene", () => {
  const random = randomFrom(2);
  for (let i = 0; i < 1000; i++) {
    const link = anyLink(random);
    const code = encodeLink(link);
    const at = random.below(code.length);
    const slip = random.pick(["", ..."aZ09-_.%<é", code[at] + code[at]]);
    const text = code.slice(0, at) + slip + code.slice(at + 1);
    if (complaint(text) === "none") expect(decodeLink(text)).toEqual(link);
  }
});

test("anything else is refused in a sentence that quotes none of it", () => {
  const random = randomFrom(3);
  const json = JSON.stringify(anyLink(random));
  for (let i = 0; i < 1000; i++) {
    const at = random.below(json.length);
    const text = random.pick([
      () => random.text(40),
      () => `1.${random.below(40)}.${random.text(40)}`,
      () => pack(random.text(40)),
      () => pack(json.slice(0, at) + random.text(3) + json.slice(at + random.below(4))),
    ])();
    expect(complaint(text)).toMatch(/^(none|The link[\w ’:.,]+\.)$/);
  }
});

test("each fault is named", () => {
  const of = (content) => complaint(pack(JSON.stringify(content)));
  expect(complaint("2.whatever")).toMatch(/format 2, which needs a later Meniscus/);
  expect(complaint("hello")).toMatch(/not one of ours/);
  expect(of([])).toMatch(/does not hold a scene/);
  expect(of({ scene: "intro" })).toMatch(/does not hold a scene/);
  expect(of({ scene: {}, view: '"]<b>' })).toMatch(/view must be a short name/);
  expect(of({ scene: {}, show: { speed: 1e308 } })).toMatch(/show.speed must be from/);
  expect(of({ scene: {}, show: { overlays: "tank" } })).toMatch(/show.overlays must be a list/);
  expect(decodeLink(pack('{"scene":{},"later":1,"show":{"later":1}}'))).toEqual({ scene: {}, show: {} });
});

test("the limits of size and nesting hold, and the largest scene fits them", () => {
  const random = randomFrom(4);
  expect(complaint("1".repeat(LINK_LIMITS.characters + 1))).toMatch(/too large: the limit is 64,000 characters/);
  expect(complaint(pack(" ".repeat(2_000_000)))).toMatch(/too large: the limit is 256 kB/);
  expect(complaint(pack(`{"scene":{"a":${"[".repeat(50_000)}${"]".repeat(50_000)}}}`))).toMatch(/more than 8 deep/);
  expect(() => encodeLink({ scene: { description: "a".repeat(300_000) } })).toThrow(/too large/);

  const corner = () => [0, 0, 0].map(() => random.between(0, 1));
  const boxes = () => Array.from({ length: 256 }, () => ({ box: { min: corner(), max: corner() } }));
  const link = { scene: { tank: corner(), spacing: 0.01, bodies: boxes(), obstacles: boxes() } };
  expect(decodeLink(encodeLink(link))).toEqual(link);
});
