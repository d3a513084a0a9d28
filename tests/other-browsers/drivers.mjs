// Firefox and WebKit behind one face: { version, goto(url), evaluate(fn, arg), screenshot(), close() }.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";

const SIZE = { width: 1200, height: 750 };

/** A stock Firefox, through WebDriver BiDi. Playwright drives only its own builds of these two. */
export async function firefox(executablePath) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    headless: false,
    defaultViewport: SIZE,
  });
  const page = await browser.newPage();
  return {
    version: (await browser.version()).split("/")[1],
    goto: (url) => page.goto(url, { timeout: 180_000 }),
    evaluate: (work, argument) => page.evaluate(work, argument),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK, through classic WebDriver. */
export async function webkit(program) {
  const port = await freePort();
  const driver = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  process.on("exit", () => driver.kill());
  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  while (!(await send("GET", "/status").catch(() => false))) {
    if (driver.exitCode !== null) throw new Error(`${program} stopped with status ${driver.exitCode}`);
    await sleep(100);
  }
  const alwaysMatch = { timeouts: { script: 180_000 } };
  const { sessionId, capabilities } = await send("POST", "/session", { capabilities: { alwaysMatch } });
  const command = (method, path, body) => send(method, `/session/${sessionId}${path}`, body);
  await command("POST", "/window/rect", SIZE);
  return {
    version: capabilities.browserVersion,
    goto: (url) => command("POST", "/url", { url }),
    evaluate: (work, argument) =>
      command("POST", "/execute/sync", { script: `return (${work})(arguments[0])`, args: [argument ?? null] }),
    screenshot: async () => Buffer.from(await command("GET", "/screenshot"), "base64"),
    close: () => command("DELETE", "").finally(() => driver.kill()),
  };
}
