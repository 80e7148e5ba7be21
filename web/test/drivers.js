// Firefox and WebKit as the system has them, each behind the same few calls.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { onPath } from "./harness.js";

async function firefox() {
  const executablePath = onPath("firefox-esr", "firefox");
  assert.ok(executablePath, "install Firefox");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: { width: 1280, height: 900 },
  });
  const page = await browser.newPage();
  return {
    visit: (url) => page.goto(url),
    run: (script, ...args) => page.evaluate(script, ...args),
    click: (selector) => page.click(selector),
    press: (key) => page.keyboard.press(key),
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

const keyCodes = { ArrowLeft: "\ue012", ArrowUp: "\ue013", ArrowRight: "\ue014", ArrowDown: "\ue015" };

/** WebKitGTK speaks classic WebDriver only, and needs a display. */
async function webkit() {
  assert.ok(onPath("WebKitWebDriver"), "install WebKitGTK's WebKitWebDriver");
  const port = await freePort();
  const command = ["-a", "-s", "-screen 0 1280x1000x24", "WebKitWebDriver", `--port=${port}`];
  const driver = spawn("xvfb-run", command, { stdio: "ignore", detached: true });
  const call = async (path, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, value?.message);
    return value;
  };
  const stop = () => process.kill(-driver.pid);
  try {
    for (let tries = 0; !(await call("/status", undefined, "GET").catch(() => false)); tries++) {
      assert.ok(tries < 300, "WebKitWebDriver did not start");
      await sleep(100);
    }
    const session = `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
    return {
      visit: (url) => call(`${session}/url`, { url }),
      run: (script, ...args) => call(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
      async click(value) {
        const [id] = Object.values(await call(`${session}/element`, { using: "css selector", value }));
        await call(`${session}/element/${id}/click`, {});
      },
      press(key) {
        const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: keyCodes[key] }));
        return call(`${session}/actions`, { actions: [{ type: "key", id: "keys", actions }] });
      },
      close: () => call(session, undefined, "DELETE").finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

export const drivers = { Firefox: firefox, WebKit: webkit };
