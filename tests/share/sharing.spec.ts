import { readFileSync } from "node:fs";
import { join } from "node:path";
import { encodeLink } from "../../www/share/link.ts";
import { runCommandLine } from "../command-line.mjs";
import { expect, frozen, hashOf, POOL, test } from "./sandbox.ts";

const FIRST_SCENE = JSON.parse(frozen("scene-1.json"));
const text = (path) => readFileSync(path, "utf8");

test("the first release's link runs as the command line runs its exported scene", async ({ page, figure, sandbox }) => {
  await page.goto(`/?count=250${new URL(frozen("link-1.txt")).hash}`);
  await expect(page).toHaveURL(/#sandbox$/);
  expect(await sandbox.scene()).toEqual(FIRST_SCENE);
  await expect(figure.element.locator(".legend")).toContainText("Pressure");

  // The frames that it happens to play first, and a mouse that passes over, must make no difference.
  await figure.call("pause");
  await figure.call("reset");
  await figure.call("play");
  await page.mouse.move(...(await sandbox.at(0.05, 0.1)));
  await page.mouse.move(...(await sandbox.at(0.35, 0.1)), { steps: 5 });
  await expect.poll(async () => (await figure.stats()).time).toBeGreaterThan(0.05);
  await figure.call("pause");
  const { time, count } = await sandbox.after(0.2);

  const dialog = await sandbox.share();
  await expect(dialog.getByText("will not repeat")).toBeHidden();
  const saved = (name) => sandbox.save(dialog.getByRole("button", { name }));
  const [scene, particles] = [await saved("Scene JSON"), await saved("Particles")];
  expect(JSON.parse(text(scene))).toEqual(FIRST_SCENE);
  const native = runCommandLine([scene, "--until", time, "--snapshot-every", time], (out) => ({
    ...JSON.parse(text(join(out, "summary.json"))),
    particles: text(join(out, "particles/000001.csv")),
  }));
  expect(await figure.call("call", "stateHash", [])).toBe(native.stateHash);
  expect(text(particles)).toBe(native.particles);

  const [header, ...rows] = text(await saved("Measurements"))
    .trim()
    .split("\n");
  expect(header).toMatch(/^time_s,.*,energy_total_J,.*,speed_rms_m_per_s,/);
  expect(rows.map((row) => Number(row.split(",")[0])).at(-1)).toBe(time);
  expect(count).toBe(native.count);
});

test("a chapter's link opens there with its controls, on a screen of any shape", async ({ page, figure, sandbox }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("/?count=500#pressure");
  await figure.ready();
  await figure.call("pause");
  await figure.call("reset");
  await figure.call("set", { fluid: { viscosity: 0.02 } });
  const [settings, { count }] = [await figure.get("settings"), await figure.stats()];
  const dialog = await sandbox.share();
  await expect(dialog.getByText("will not repeat")).toBeVisible();
  await dialog.getByRole("button", { name: "Copy link" }).click();
  await expect(dialog.getByRole("status")).toHaveText("Link copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await page.goto("about:blank");
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(link);
  const arrived = async () => {
    await expect(figure.element).toHaveAttribute("scene", "pressure");
    await expect.poll(() => figure.get("settings")).toEqual(settings);
  };
  await arrived();
  expect(await figure.stats()).toMatchObject({ count, stirred: false });
  await figure.scrollTo("density");
  await figure.scrollTo("pressure");
  await arrived();
  expect(page.url()).toBe(link);

  await figure.surface.click();
  await expect(figure.element.locator(".readout")).toContainText("stirred");
});

test("a cut or wrong link opens the default scene, and names the problem as text", async ({
  page,
  figure,
  sandbox,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`/?count=200${hashOf(POOL).slice(0, -20)}`);
  await expect(sandbox.notice).toContainText("cut short: 20 characters are missing");
  const cases = [
    [{ ...POOL, spacing: 1e-4 }, /spacing: .*particles/],
    [{ ...POOL, fluid: { viscosity: 1e308 } }, /fluid.viscosity: must be from 0 to 1000/],
    [{ ...POOL, "<img src=x>": 1 }, /unknown key .<img src=x>/],
  ];
  for (const [scene, problem] of cases) {
    await page.evaluate((hash) => location.assign(hash), hashOf(scene));
    await expect(sandbox.notice).toHaveText(problem);
    expect(await figure.get("preset")).toBe("intro");
  }
  await page.evaluate((hash) => location.assign(hash), hashOf({ ...POOL, description: "<img src=x>" }));
  await expect(sandbox.panel.getByRole("status")).toHaveText("<img src=x>");
  await expect(page.locator("img[src=x]")).toHaveCount(0);
});

test("scene files open as Notepad saves them, and a bad one changes nothing", async ({ page, figure, sandbox }) => {
  await sandbox.open();
  const pick = async (bytes) => {
    const dialog = await sandbox.share();
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), dialog.getByText("Open a scene").click()]);
    await chooser.setFiles({ name: "mine.json", mimeType: "application/json", buffer: Buffer.from(bytes) });
  };
  const drop = (bytes) =>
    page.evaluate(
      (bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([bytes ? Uint8Array.from(bytes) : new ArrayBuffer(3e7)], "<b>mine.json"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      bytes && [...Buffer.from(bytes)],
    );
  const notepad = (scene) => `\ufeff${JSON.stringify(scene, null, 2).replaceAll("\n", "\r\n")}`;
  const utf16 = (scene) => Buffer.from(notepad(scene), "utf16le");

  await pick(utf16(FIRST_SCENE));
  await expect.poll(() => sandbox.scene()).toEqual(FIRST_SCENE);
  for (const [spacing, bytes] of [
    [0.05, (scene) => utf16(scene).swap16()],
    [0.06, notepad],
  ]) {
    await drop(bytes({ ...FIRST_SCENE, spacing }));
    await expect.poll(() => sandbox.scene()).toEqual({ ...FIRST_SCENE, spacing });
  }

  const before = [await sandbox.scene(), (await sandbox.after(0.05)).time];
  const refusals = [
    ['{"tank": [1, 1', /“<b>mine.json” could not be opened.*cut short/],
    [Buffer.from('{"description": "é"}', "latin1"), /Save it as UTF-8/],
    [JSON.stringify({ ...POOL, spacing: 0.0008 }), /spacing: .*particles/],
    [undefined, /at most 1 MiB/],
  ];
  for (const [bytes, problem] of refusals) {
    await drop(bytes);
    await expect(sandbox.notice).toHaveText(problem);
  }
  expect([await sandbox.scene(), (await figure.stats()).time]).toEqual(before);
});

test("the picture and a plot's data are saved", async ({ page, sandbox }) => {
  await sandbox.open(POOL, { plots: ["energy"] });
  const { time, energy } = await sandbox.after(0.05);
  const lines = text(await sandbox.save(sandbox.panel.getByRole("button", { name: "Save as CSV" }))).split("\n");
  expect(lines[0]).toBe("time_s,energy_kinetic_J,energy_potential_J,energy_elastic_J,energy_total_J");
  expect(lines.at(-2)).toBe([time, energy.kinetic, energy.potential, energy.elastic, energy.total].join());

  const png = readFileSync(await sandbox.save((await sandbox.share()).getByRole("button", { name: "Picture" })));
  const [air, blue] = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const pen = new OffscreenCanvas(1, 12).getContext("2d");
      Object.assign(pen, { imageSmoothingQuality: "high" }).drawImage(image, 0, 0, 1, 12);
      return [2, 8].map((row) => [...pen.getImageData(0, row, 1, 1).data]);
    },
    [...png],
  );
  expect(Math.min(...air)).toBeGreaterThan(220);
  expect(blue[2] - blue[0]).toBeGreaterThan(50);
});

test("both kinds of embed code show the same scene on another origin", async ({ page, sandbox }) => {
  await sandbox.open();
  const scene = await sandbox.scene();
  const dialog = await sandbox.share();
  const codes = await Promise.all(["script", "iframe"].map((name) => dialog.locator(`[name=${name}]`).inputValue()));
  const broken = `<sph-fluid scene="density" paused link="${encodeLink({ scene }).slice(0, 30)}"></sph-fluid>`;
  await page.goto(`${process.env.PLAIN_URL}tests/api/blank.html`);
  const post = `<div style="display:grid;grid:auto/1fr 1fr 1fr">${codes.join("")}${broken}</div>`;
  await page.setContent(`<link rel="icon" href="data:,">${post}`);

  const settings = (fluid) => () => fluid.evaluate((element) => element.settings);
  await expect.poll(settings(page.locator("sph-fluid").first())).toEqual(scene);
  await expect.poll(settings(page.frameLocator("iframe").locator("sph-fluid"))).toEqual(scene);
  await expect(page.frameLocator("iframe").getByRole("link")).toHaveAttribute("href", /#link=1\./);
  await expect(page.locator("sph-fluid").last().getByRole("alert")).toContainText("cut short");
});
