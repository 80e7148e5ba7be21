import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { host, onSite, settled, start } from "./harness.js";

const open = await start(after, { reducedMotion: "reduce" });
const folder = mkdtempSync(join(tmpdir(), "maze-"));
const elsewhere = await host(folder);
after(() => {
  elsewhere.stop();
  rmSync(folder, { recursive: true });
});

/** Runs in the page: what is cut off or scrolls, at this step and at each of some more. */
function misfits(steps) {
  const found = new Set();
  for (let step = 0; step <= steps; step++) {
    for (const each of document.querySelectorAll("html, .notes, .play > .panel"))
      if (each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth + 1)
        found.add(each.className);
    for (const each of document.querySelectorAll("main :is(.board, button, .numbers, .sentence)")) {
      const { right, bottom, height, width } = each.getBoundingClientRect();
      if (right > innerWidth || bottom > innerHeight || (each.matches(".board") && width && height < 150))
        found.add(each.className);
    }
    dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown" }));
  }
  return [...found];
}

test("each view is whole at 900×500, with no way to another", async (t) => {
  const page = await open(t, "?embed=1&seed=7", { device: { viewport: { width: 900, height: 500 } } });
  const carvings = ["dfs", "kruskal", "wilson", "eller", "aldous-broder"].map(
    (algo) => `mode=learn&lesson.algo=${algo}`,
  );
  const searches = ["astar", "bfs&lesson.tool=guess", "dfs", "dijkstra&lesson.tool=guess"].map(
    (method) => `mode=learn&view=search&lesson.board=trap&lesson.method=${method}`,
  );
  const others = [
    "size=10",
    "mode=learn&view=solve&braid=1&ends=centre",
    "mode=learn&view=edit",
    "mode=learn&view=code",
    "mode=play&keys=2",
    "mode=play&world=",
    "mode=play&stage=16",
    "mode=play&stage=",
  ];
  for (const [i, query] of [...carvings, ...searches, ...others].entries()) {
    await page.goto(new URL(`?embed=1&seed=7&lang=${i % 2 ? "en" : "ko"}&${query}`, page.url()).href);
    await settled(page);
    assert.deepEqual(await page.evaluate(misfits, 130), [], query);
    assert.deepEqual(
      [await page.locator(":is(a, .top):visible").count(), (await page.locator(".board:visible").count()) > 0],
      [0, true],
      query,
    );
  }
  await page.goto(new URL("?embed=1&seed=7&mode=print", page.url()).href);
  await page.getByText("“print” cannot be embedded").waitFor();
});

async function framed(t, query) {
  const own = await open(t, "?seed=7&mode=play&play.size=5");
  await own.keyboard.press("ArrowRight");
  await own.keyboard.press("ArrowDown");
  await own.waitForFunction(() => localStorage.getItem("maze.play")?.includes("trail"));
  const address = `${own.url()}${query}`;
  await own.close();
  writeFileSync(join(folder, "index.html"), `<iframe width="900" height="500" src="${address}"></iframe>`);
  const page = await own.context().newPage();
  await page.addInitScript(() => {
    window.touched = [];
    for (const name of ["getItem", "setItem"]) Storage.prototype[name] = () => window.touched.push(name);
  });
  await page.goto(elsewhere.url);
  return [page, page.frames()[1]];
}

test("another site can frame an embedded game, which reads and saves nothing, and leaves Back alone", async (t) => {
  const [page, frame] = await framed(t, "&embed=1");
  await settled(frame);
  const [entries, game] = [await page.evaluate(() => history.length), frame.locator(".play")];
  assert.equal(await frame.locator(".scores b").nth(1).textContent(), "0");
  for (const key of ["ArrowRight", "ArrowDown"]) await frame.getByRole("application").press(key);
  assert.notEqual(await frame.locator(".scores b").nth(1).textContent(), "0");
  const code = await game.getAttribute("data-code");
  await frame.getByRole("button", { name: "New maze" }).click();
  await frame.locator(`.play:not([data-code="${code}"])`).waitFor();
  assert.deepEqual(
    [await frame.evaluate(() => window.touched), await page.evaluate(() => history.length)],
    [[], entries],
  );
});

test("with no embed=1 a frame is refused by the server, and shows the view alone on a static host", async (t) => {
  const [, frame] = await framed(t, "");
  if (onSite) await settled(frame);
  assert.deepEqual([await frame.locator(".play").count(), await frame.locator(".top").count()], [Number(onSite), 0]);
  if (onSite) assert.deepEqual(await frame.evaluate(() => window.touched), []);
});

test("if a view's code cannot be fetched the page says so, and goes on once it can", async (t) => {
  const page = await open(t, "?seed=7", { serviceWorkers: "block" });
  await page.route(/on-demand/, (route) => route.abort(), { times: 1 });
  await page.getByRole("link", { name: "Learn" }).click();
  await page.getByRole("button", { name: "Try again" }).click();
  await page.locator(".learn[data-code]").waitFor();
});
