import assert from "node:assert/strict";
import { after, test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { mazeJSON, mazeOn, phone, press, readBoard, settled, start } from "./harness.js";

const open = await start(after);
const linkTo = (text) => `?mode=learn&view=edit#file=${deflateSync(text).toString("base64url")}`;
const verdict = (page) => page.locator(".verdict").textContent();

/** The maze in the address, once a test of it holds. */
async function saved(page, holds) {
  const text = (url) => (url.hash ? String(inflateSync(Buffer.from(url.hash.slice(6), "base64url"))) : "");
  const read = (url) => text(url).startsWith("{") && JSON.parse(text(url));
  await page.waitForURL((url) => read(url) && holds(read(url)));
  return read(new URL(page.url()));
}

/** Drags through places on a square board of side cells. */
async function drag(page, side, ...places) {
  const box = await page.locator(".edit .board").boundingBox();
  const pitch = Math.min(box.width, box.height) / (side + 0.25);
  for (const [i, [x, y]] of places.entries()) {
    await page.mouse.move(
      box.x + box.width / 2 + (x - side / 2) * pitch,
      box.y + box.height / 2 + (y - side / 2) * pitch,
    );
    if (i === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

test("digging, tapping and building give the verdict at once, and Undo takes each back", async (t) => {
  const page = await open(t, "?seed=7&size=3x3&mode=learn&view=edit");
  await press(page, "Close all walls");
  assert.match(await verdict(page), /Cut off.*No route.*9 areas/s);
  await drag(page, 3, [0.5, 0.5], [2.5, 0.5], [2.5, 1.5], [0.5, 1.5], [0.5, 2.5], [2.5, 2.5]);
  assert.match(await verdict(page), /Perfect.*Route 9 cells · Dead ends 2/s);
  await drag(page, 3, [0, 1], [2, 1]);
  assert.match(await verdict(page), /Has loops.*Route 5.*2 more/s);
  await press(page, "Undo");
  await drag(page, 3, [2.5, 2.5], [1.5, 1.5]);
  assert.match(await verdict(page), /Perfect.*Route 5/s);
  assert.deepEqual((await saved(page, ({ goals }) => goals[0] === 4)).cells, [1, 5, 6, 3, 5, 12, 9, 5, 4]);
  await page.getByRole("link", { name: "Play this" }).click();
  await settled(page);
  for (const key of ["Right", "Right", "Down", "Left"]) await page.keyboard.press(`Arrow${key}`);
  await page.getByText("4 (best possible 4)").waitFor();
  await page.goBack();
  await settled(page);
  await press(page, "Undo");
  await saved(page, ({ goals }) => goals[0] === 8);
});

test("random keys on every shape give the engine's own figures, and a link that opens them", async (t) => {
  const tryOn = async (recipe) => {
    const page = await open(t, `?seed=7&${recipe}&mode=learn&view=edit`, { device: phone });
    const keys = ["Shift+ArrowUp", "Shift+ArrowDown", "Shift+ArrowLeft", "Shift+ArrowRight", "ArrowDown", "s"];
    for (let [i, seed] = [0, 1]; i < 30; i++, seed = (seed * 48271) % 2147483647)
      await page.keyboard.press(keys[seed % 6]);
    const said = await verdict(page);
    await page.waitForTimeout(1200);
    const text = JSON.stringify(await saved(page, () => true));
    const { deadEnds, solutionLength, components, loops } = mazeOn(text, "stats", "-", "--json");
    assert.match(
      said,
      new RegExp(`${solutionLength ? `Route ${solutionLength} cells` : "No route"} · Dead ends ${deadEnds}\\D`),
    );
    assert.deepEqual([/Cut off/.test(said), /as loops/.test(said)], [components > 1, loops > 0]);
    await page.reload();
    await settled(page);
    assert.equal(await verdict(page), said);
  };
  // Together, since each waits for its address to catch up.
  await Promise.all(
    ["shape=hex&size=5x5", "shape=triangle&size=7x4", "shape=circle&size=3x3", "mask=ring&size=9x9"].map(tryOn),
  );
});

test("a maze of tiles is changed a tile at a time", async (t) => {
  const page = await open(t, linkTo("#####\n#S#G#\n# # #\n# # #\n#####\n"));
  assert.match(await verdict(page), /Cut off/);
  await drag(page, 5, [2.5, 3.5]);
  assert.match(await verdict(page), /Perfect.*Route 7/s);
  const file = await saved(page, ({ tiles }) => tiles);
  assert.equal(mazeOn(JSON.stringify(file), "solve", "-", "--json").moves, 6);
});

/** The cells from which a passage can be closed with nothing cut off, found by trying each. */
function cellsOnLoops({ cells, width }) {
  const steps = [1, width, -1, -width];
  const links = (cell) => steps.filter((_, side) => (cells[cell] >> side) & 1).map((step) => cell + step);
  const joined = (from, to) => {
    const seen = new Set([from]);
    for (const cell of seen) for (const next of links(cell)) if (cell !== from || next !== to) seen.add(next);
    return seen.has(to);
  };
  return [...cells.keys()].filter((cell) => links(cell).some((next) => joined(cell, next)));
}

test("only the cells that lie on a loop are painted as one", async (t) => {
  const made = (...flags) => mazeJSON("new", "--algo", "dfs", "--size", "10x14", "--format", "json", ...flags);
  const twoLoops = made("--seed", "7");
  for (const [cell, bit] of [
    [1, 1],
    [2, 4],
    [99, 2],
    [109, 8],
  ])
    twoLoops.cells[cell] |= bit;
  assert.equal(cellsOnLoops(twoLoops).length, 8);
  for (const maze of [
    { ...twoLoops, code: "" },
    ...["1", "2"].map((seed) => made("--seed", seed, "--algo", "kruskal", "--braid", "0.1")),
  ]) {
    const page = await open(t, linkTo(JSON.stringify(maze)));
    const painted = await readBoard(page.locator(".edit .board"), 10, 14);
    assert.deepEqual(
      painted.flatMap(({ colour }, cell) => (colour === "#ffb266" ? cell : [])),
      cellsOnLoops(maze),
    );
    assert.match(await page.locator(".legend").textContent(), /on a loop.*dead end/);
  }
});

test("Undo survives Back and Forward, a list keeps its letters, and the command line opens the link", async (t) => {
  const page = await open(t, "?seed=7&size=3x3&mode=learn&view=edit");
  await page.keyboard.press("ArrowDown");
  await page.locator("[name=new-shape]").press("s");
  await press(page, "Open all walls");
  assert.equal((await saved(page, () => true)).start, 0);
  assert.equal(mazeJSON("stats", page.url(), "--json").loops, 4);
  await page.goBack();
  await page.getByText("Perfect").waitFor();
  assert.equal(await page.getByRole("button", { name: "Undo" }).getAttribute("aria-disabled"), "true");
  await page.goForward();
  await page.getByText("Has loops").waitFor();
  await press(page, "Undo");
  assert.match(await verdict(page), /Perfect/);
});

test("a dungeon's rooms are not painted as faults", async (t) => {
  const page = await open(t, "?seed=7&size=16x16&rooms=3&mode=learn&view=edit");
  assert.match(await verdict(page), /Has loops.*inside rooms/s);
  assert.ok((await readBoard(page.locator(".edit .board"), 16, 16)).every(({ colour }) => colour !== "#ffb266"));
});
