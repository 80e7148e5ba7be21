// The example is run from the packed package, with no Vite configuration.
import assert from "node:assert/strict";
import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { createServer, preview } from "vite";
import { launch, root } from "./harness.js";
import { folder, run, tool, toolkit, typeCheck } from "./package.js";

for (const file of ["index.html", "main.ts"]) cpSync(join(root, "examples/walk", file), join(folder, file));
for (const name of ["three", "@types"])
  symlinkSync(join(root, "web/node_modules", name), join(folder, "node_modules", name));
const browser = await launch("--enable-unsafe-swiftshader");
after(() => browser.close());
const inFolder = { root: folder, logLevel: "error", server: { port: 0 }, preview: { port: 0 } };

/** The walker faces an open side, and so moves on, until a wall stops it inside the maze. */
async function walkIn(server, shape) {
  const page = await browser.newPage({ viewport: { width: 320, height: 240 } });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  await page.goto(`${server.resolvedUrls.local[0]}?shape=${shape}`);
  const level = await toolkit.load({ shape, width: shape === "circle" ? 5 : 8, seed: 7, braid: 0.2 });
  const moves = level.stats().solutionLength - 1;
  await page.getByText(`${moves} cells to go`).waitFor({ timeout: 90_000 });
  await page.keyboard.down("ArrowUp");
  await page.getByText(`${moves} cells to go`).waitFor({ state: "hidden" });
  await page.keyboard.up("ArrowUp");
  // A drag of 100 cells ends outside the maze if the walls do not hold, and the start's count then comes back.
  await page.evaluate(() => dispatchEvent(new PointerEvent("pointermove", { buttons: 1, movementY: -10_000 })));
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  assert.notEqual(Number.parseInt(await page.locator("output").textContent(), 10), moves);
  assert.deepEqual(faults, []);
  await page.close();
}

test("it is strictly typed, and names the versions that are tested", () => {
  assert.equal(typeCheck("--skipLibCheck", "main.ts"), "");
  const needs = (path) => JSON.parse(readFileSync(join(root, path, "package.json")));
  const { dependencies, devDependencies } = needs("examples/walk");
  for (const [name, version] of Object.entries({ three: dependencies.three, ...devDependencies })) {
    assert.equal(version, needs("web").devDependencies[name]);
  }
});

test("it runs under vite dev", async (t) => {
  const server = await (await createServer(inFolder)).listen();
  t.after(() => server.close());
  for (const shape of ["square", "circle"]) await walkIn(server, shape);
});

test("it runs after vite build", async (t) => {
  run(tool("vite"), "build", "--logLevel", "error");
  const server = await preview(inFolder);
  t.after(() => server.close());
  for (const shape of ["hex", "triangle"]) await walkIn(server, shape);
});
