/** The link format, which docs/sharing.md sets out. No DOM is needed here, so builds can write links too. */

import { deflateSync, inflateSync } from "fflate";
import type { Scene } from "../wasm/meniscus.js";

/** How a scene is shown, in words that outlast the renderer. A word that a release does not know is ignored. */
export interface Show {
  /** `water` or `particles`. */
  as?: string;
  /** `speed`, `pressure`, `density` or `dye`. */
  colour?: string;
  map?: string;
  overlays?: string[];
  plots?: string[];
  /** Simulated seconds for each second of the clock. */
  speed?: number;
  paused?: boolean;
  slow?: boolean;
}

export interface Link {
  /** The whole scene. With every default written out, it means the same in every release. */
  scene: Scene;
  /** The story's scene to open it in. Without one, or if the story no longer has it, it opens in the sandbox. */
  view?: string;
  show?: Show;
}

export const LINK_LIMITS = { characters: 64_000, bytes: 256_000, depth: 8 };
/** What comes before a link's code in an address. */
export const LINK_MARK = "#link=";

const VERSION = 1;
/** Text that most links hold, so that they need not carry it. One changed letter would break every link in use. */
const DICTIONARY = new TextEncoder().encode(
  '"description":"The A fluid water drop tank of the and in a with "obstacles":[{"ball":{"center":[,"radius":0.' +
    '"surface":"no-slip""periodic""open""velocity":[,"spin":,"strain":,"shear":,"slosh":"alpha-beta""morris""cubic"' +
    '"average""one-sided"false,"paused":true,"slow":true"particles""dye""depth""heat""honey""streaks","trail","ring",' +
    '"cells","mesh""plots":["energy","compression","momentum""method":"textbook""solver":{"density":"summed",' +
    '"densityKernel":"poly6","gradientKernel":"spiky","state":"linear","clamp":true,"pressure":"symmetric",' +
    '"viscosity":"laplacian","integrator":"euler"{"scene":{"tank":[1.6,1.2],"spacing":0.0,"bodies":[{"box":{"min":' +
    '[0,0],"max":[0.}}],"version":1,"gravity":[0,-9.81],"method":"modern","support":3,"fluid":{"density":1000,' +
    '"viscosity":0.000001,"soundSpeed":,"cohesion":0,"surfaceTension":0},"walls":"free-slip","obstacles":[],' +
    '"solver":{"density":"continuity","densityKernel":"wendland","gradientKernel":"wendland","state":"tait",' +
    '"clamp":true,"pressure":"sum","viscosity":"central","integrator":"leapfrog","delta":0.1,"alpha":0.02,"beta":1,' +
    '"stepScale":1}},"view":"","show":{"as":"water","colour":"speed","map":"water","overlays":["gravity"],"speed":0.',
);
const CHECK_LENGTH = 8;

/** Its message is a sentence for the reader, and never quotes the link. */
export class LinkError extends Error {
  override name = "LinkError";
}

/** FNV-1a. Each of its steps can be undone, so one wrong character always changes the result. */
function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(16).padStart(CHECK_LENGTH, "0");
}

const tooLarge = (limit: string) => new LinkError(`The link is too large: the limit is ${limit}. Use a scene file.`);
const TOO_MANY_CHARACTERS = `${LINK_LIMITS.characters.toLocaleString("en")} characters`;
const TOO_MANY_BYTES = `${LINK_LIMITS.bytes / 1000} kB of scene`;

/** The code for any text: `VERSION.LENGTH.PAYLOAD` and a checksum. */
export function pack(text: string): string {
  const packed = deflateSync(new TextEncoder().encode(text), { level: 9, dictionary: DICTIONARY });
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  const payload = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  // The checksum comes last because mail and chat programs drop a final `-` or `_`.
  return `${VERSION}.${payload.length + CHECK_LENGTH}.${payload}${checksum(payload)}`;
}

function payloadOf(code: string): string {
  if (code.length > LINK_LIMITS.characters) throw tooLarge(TOO_MANY_CHARACTERS);
  // A mail program may have broken the line.
  const joined = code.replace(/\s|%20|%0[AD]/gi, "");
  const [, version, length, rest = ""] = /^(\d{1,4})\.(?:(\d{1,6})\.(.*))?/.exec(joined) ?? [];
  if (version && Number(version) > VERSION) {
    throw new LinkError(`The link is in format ${Number(version)}, which needs a later Meniscus than this one.`);
  }
  if (Number(version) !== VERSION || !length) {
    const cut = /^(\d+(\.\d*)?)?$/.test(joined);
    throw new LinkError(cut ? "The link was cut short: only its start is here." : "The link is not one of ours.");
  }
  // What follows the stated length, such as the full stop of a sentence, is not part of the link.
  const body = rest.slice(0, Number(length));
  const missing = Number(length) - body.replace(/(\.{3}|…|%E2%80%A6)$/i, "").length;
  if (missing > 0) {
    throw new LinkError(
      `The link was cut short: ${missing} ${missing > 1 ? "characters are" : "character is"} missing.`,
    );
  }
  const payload = body.slice(0, -CHECK_LENGTH);
  if (payload + checksum(payload) !== body) throw new LinkError("The link is damaged: some characters are wrong.");
  return payload;
}

function unpack(payload: string): unknown {
  // With a buffer of its own, the inflater drops whatever does not fit.
  const out = new Uint8Array(LINK_LIMITS.bytes + 1);
  try {
    const packed = Uint8Array.from(atob(payload.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
    const bytes = inflateSync(packed, { out, dictionary: DICTIONARY });
    if (bytes.length <= LINK_LIMITS.bytes) return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    throw new LinkError("The link is damaged: it does not hold a scene.");
  }
  throw tooLarge(TOO_MANY_BYTES);
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function checkDepth(value: unknown, depth = 0): void {
  if (typeof value !== "object" || value === null) return;
  if (depth === LINK_LIMITS.depth) throw new LinkError(`The link is nested more than ${LINK_LIMITS.depth} deep.`);
  for (const inner of Object.values(value)) checkDepth(inner, depth + 1);
}

const isWord = (value: unknown) => typeof value === "string" && /^[\w-]{1,60}$/.test(value);
const word = [isWord, "a short name"] as const;
const words = [
  (value: unknown) => Array.isArray(value) && value.length <= 32 && value.every(isWord),
  "a list of at most 32 names",
] as const;
const flag = [(value: unknown) => typeof value === "boolean", "true or false"] as const;
const SHOW: Record<keyof Show, readonly [(value: unknown) => boolean, string]> = {
  as: word,
  colour: word,
  map: word,
  overlays: words,
  plots: words,
  speed: [(value) => typeof value === "number" && value >= 1e-6 && value <= 1000, "from 0.000001 to 1,000"],
  paused: flag,
  slow: flag,
};

/** The scene is left to the solver, which names its faults. */
function checked(content: unknown): Link {
  checkDepth(content);
  if (!isObject(content) || !isObject(content.scene)) throw new LinkError("The link does not hold a scene.");
  const { scene, view, show } = content;
  const link: Link = { scene: scene as unknown as Scene };
  if (view !== undefined) {
    if (!isWord(view)) throw new LinkError("The link’s view must be a short name.");
    link.view = view as string;
  }
  if (show !== undefined) {
    if (!isObject(show)) throw new LinkError("The link’s show must be an object.");
    const given = Object.entries(SHOW).filter(([key]) => show[key] !== undefined);
    for (const [key, [isRight, what]] of given) {
      if (!isRight(show[key])) throw new LinkError(`The link’s show.${key} must be ${what}.`);
    }
    link.show = Object.fromEntries(given.map(([key]) => [key, show[key]]));
  }
  return link;
}

/** The code that follows `#link=` in an address, and that the element's `link` attribute takes. */
export function encodeLink(link: Link): string {
  const text = JSON.stringify(checked(link));
  if (new TextEncoder().encode(text).length > LINK_LIMITS.bytes) throw tooLarge(TOO_MANY_BYTES);
  const code = pack(text);
  if (code.length > LINK_LIMITS.characters) throw tooLarge(TOO_MANY_CHARACTERS);
  return code;
}

/** Takes a code, or a whole address with one. Throws a `LinkError`, and nothing else. */
export function decodeLink(text: string): Link {
  const mark = text.indexOf(LINK_MARK);
  return checked(unpack(payloadOf(mark < 0 ? text : text.slice(mark + LINK_MARK.length))));
}

/** `page` is the story's address, which may be relative, such as `../`. */
export function linkTo(page: string, link: Link): string {
  return `${page}${LINK_MARK}${encodeLink(link)}`;
}
