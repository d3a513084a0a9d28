import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, test } from "./figure.ts";

// A blog in a legacy encoding, whose own script wants the keys.
const blog = (site) => `<!doctype html><meta charset="windows-1252"><link rel="icon" href="data:,">
  <script async src="${site}embed.js"></script>
  <script>addEventListener("keydown", (event) => (self.heard ??= []).push([event.key, event.defaultPrevented]))</script>
  <style>sph-fluid { width: 300px; float: left } div { clear: both; height: 4000px }</style>
  <sph-fluid scene="density" count="300"></sph-fluid><sph-fluid scene="zero-g" count="300" controls></sph-fluid>
  <div></div><sph-fluid scene="pressure" count="300"></sph-fluid>`;

/** Answers every request with one file, and no header but its type. */
async function serve(type, body) {
  const server = createServer((_, response) => response.writeHead(200, { "Content-Type": type }).end(body));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}/`, close: () => server.close().closeAllConnections() };
}

test("one script tag runs several polite figures on another origin, with no special headers @plain", async ({
  figure,
  page,
}) => {
  const site = await serve("text/javascript", readFileSync("www/dist/embed.js"));
  const host = await serve("text/html", blog(site.url));
  const fetched = [];
  page.context().on("response", (response) => response.url().startsWith("http") && fetched.push(response));
  try {
    await page.goto(host.url);
    const [first, second, far] = await figure.element.all();
    const time = (fluid) => fluid.evaluate((fluid) => fluid.stats?.time);
    for (const fluid of [first, second]) await expect.poll(() => time(fluid)).toBeGreaterThan(0.02);
    await expect(first.locator(".legend")).toContainText("kg/m³");
    expect(await time(far)).toBeUndefined();
    expect(page.workers()).toHaveLength(2);

    await first.locator(".surface").click();
    await page.keyboard.press("p");
    await page.keyboard.press("ArrowDown");
    expect(await page.evaluate(() => heard)).toEqual([
      ["p", false],
      ["ArrowDown", false],
    ]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(40);
    await page.mouse.wheel(0, 5000);
    await expect(far).toBeInViewport();
    await expect.poll(() => time(far)).toBeGreaterThan(0.02);
    await first.evaluate((fluid) => fluid.advance(0));
    const [idle, busy] = [await time(first), await time(far)];
    await expect.poll(async () => Math.abs((await time(far)) - busy)).toBeGreaterThan(0.05);
    expect(await time(first)).toBe(idle);

    await figure.element.evaluateAll((all) => all.map((fluid) => fluid.remove()));
    await expect.poll(() => page.workers()).toEqual([]);
    expect(fetched.map((response) => response.url())).toEqual([host.url, `${site.url}embed.js`]);
  } finally {
    site.close();
    host.close();
  }
});
