// What the browser tests share. MAZE_TARGET is "serve" (the default) or "site".
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const onSite = process.env.MAZE_TARGET === "site";
const binary = join(root, "dist/maze");

export const desktop = { viewport: { width: 1440, height: 900 } };
export const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };

/** An animation takes a whole core, so only the release check, on the site, animates the pages that do not ask for this. */
export const moving = { reducedMotion: "no-preference" };

export const maze = (...args) => execFileSync(binary, args, { encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });
export const mazeJSON = (...args) => JSON.parse(maze(...args));
export const mazeOn = (input, ...args) => JSON.parse(execFileSync(binary, args, { input, stdio: "pipe" }));

/** The rows of a file of tab-separated values, without its heading. */
export const table = (path) =>
  readFileSync(join(root, path), "utf8")
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => row.split("\t"));

export const onPath = (...names) =>
  process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

export async function launch(...flags) {
  const { chromium } = await import("playwright-core");
  // The headless shell opens a page in half the time that the whole browser takes.
  const executablePath = process.env.CHROMIUM ?? onPath("chromium-headless-shell");
  assert.ok(executablePath, "install chromium-headless-shell, or set CHROMIUM to the path of a Chromium");
  const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];
  return chromium.launch({ executablePath, args: [...args, ...flags] });
}

export async function serve(addr = "127.0.0.1:0") {
  const child = spawn(binary, ["serve", "--addr", addr, "--no-open"], { stdio: ["ignore", "pipe", "ignore"] });
  const [url] = await once(createInterface(child.stdout), "line");
  return { url, stop: () => child.kill() && once(child, "exit") };
}

/** A plain static host, with the folder under a sub-path. It lists what was asked of it. */
export async function host(folder, headers = {}) {
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
  const asked = [];
  const server = createServer((request, response) => {
    const [, name] = /^\/some\/path\/([\w./-]*)$/.exec(new URL(request.url, "http://localhost").pathname) ?? [];
    const file = join(folder, name || "index.html");
    asked.push(name);
    if (name === undefined || !existsSync(file)) return response.writeHead(404).end();
    response
      .writeHead(200, { "Content-Type": types[extname(file)] ?? "application/octet-stream", ...headers })
      .end(readFileSync(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}/some/path/`, asked, stop };
}

/** Waits until the page has done what the address asks. */
export const settled = (page) => page.locator('main[aria-busy="false"]').waitFor({ state: "attached" });

/** Starts a browser and the target for a file of tests. A page that throws, or breaks its policy, fails its test. */
export async function start(after, usual = {}) {
  const [browser, server] = await Promise.all([launch(), onSite ? host(join(root, "dist/site")) : serve()]);
  after(() => Promise.all([browser.close(), server.stop()]));
  return async (t, query, { device = desktop, url = server.url, before, ...options } = {}) => {
    const context = await browser.newContext({
      locale: "en-US",
      reducedMotion: onSite ? "no-preference" : "reduce",
      ...usual,
      ...device,
      ...options,
    });
    const [page, faults] = [await context.newPage(), []];
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    t.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    await before?.(page);
    await page.goto(url + query);
    await settled(page);
    return page;
  };
}

/** Follows one of the links that head Play's screens. */
export const playTab = (page, name) => page.locator("nav.games").getByRole("link", { name }).click();

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

export async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return file.path();
}

export const search = (page) => new URL(page.url()).searchParams;

export const frames = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** Counts the pixels of exactly each colour on all the canvases of a board. */
export async function countColours(board, colours) {
  await frames(board.page());
  return board.evaluate((element, wanted) => {
    const counts = Object.fromEntries(wanted.map((colour) => [colour, 0]));
    const names = new Map(wanted.map((colour) => [Number.parseInt(colour.slice(1), 16), colour]));
    for (const canvas of element.querySelectorAll(":scope > canvas")) {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      for (let i = 0; i < data.length; i += 4) {
        const name = data[i + 3] === 255 && names.get((data[i] << 16) | (data[i + 1] << 8) | data[i + 2]);
        if (name) counts[name]++;
      }
    }
    return counts;
  }, colours);
}

/** Runs in the page. Reads a square board back from its pixels: each cell's colour, and its open sides to the right and down. */
export function cellsOfBoard(element, [columns, rows]) {
  const canvas = element.querySelector("canvas");
  const { width, height } = canvas;
  const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, width, height).data.buffer);
  const wall = pixels[0];
  // The board is centred, and its floor begins about an eighth of a cell inside its edge.
  let inset = width;
  for (let row = 0; row < pixels.length; row += width) {
    for (let x = 0; x < inset; x++) if (pixels[row + x] !== wall) inset = x;
  }
  const pitch = Math.round((width - 2 * inset) / (columns - 0.23));
  const top = Math.round((height - rows * pitch) / 2);
  const left = Math.round((width - columns * pitch) / 2);
  const at = (x, y) => pixels[Math.floor(top + y * pitch) * width + Math.floor(left + x * pitch)];
  const hex = (pixel) =>
    `#${[0, 8, 16].map((shift) => ((pixel >> shift) & 255).toString(16).padStart(2, "0")).join("")}`;
  return Array.from({ length: columns * rows }, (_, cell) => {
    const [x, y] = [cell % columns, Math.floor(cell / columns)];
    const right = x + 1 < columns && at(x + 1, y + 0.5) !== wall;
    const down = y + 1 < rows && at(x + 0.5, y + 1) !== wall;
    return { colour: hex(at(x + 0.5, y + 0.5)), open: (right ? 1 : 0) | (down ? 2 : 0) };
  });
}

export async function readBoard(board, width, height) {
  await frames(board.page());
  return board.evaluate(cellsOfBoard, [width, height]);
}

/** Walks a path of square cells by keyboard. */
export async function walk(page, path, keys = ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"]) {
  for (const [i, [x, y]] of path.slice(1).entries()) {
    const [dx, dy] = [x - path[i][0], y - path[i][1]];
    await page.keyboard.press(keys[dx ? 1 - dx : 2 - dy]);
  }
}

export const stage = (page) => page.locator(".arena > .board");

/** A finger that goes through points of the board, where a square cell is one unit. */
export async function finger(page) {
  const session = await page.context().newCDPSession(page);
  return async (...points) => {
    await frames(page);
    const [box, frame] = [await stage(page).boundingBox(), JSON.parse(await stage(page).getAttribute("data-frame"))];
    for (const [i, [x, y]] of points.entries()) {
      const touch = { x: box.x + (frame.left + x * frame.scale) / 3, y: box.y + (frame.top + y * frame.scale) / 3 };
      await session.send("Input.dispatchTouchEvent", { type: i ? "touchMove" : "touchStart", touchPoints: [touch] });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
}
