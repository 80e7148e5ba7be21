// Choosing, keeping and sharing games.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { frames, mazeJSON, moving, phone, press, search, settled, start, walk } from "./harness.js";

const open = await start(after);
const { code } = mazeJSON("new", "--seed", "7", "--size", "8x10", "--format", "json");
const route = mazeJSON("solve", code, "--json").path;
const moves = async (page) => Number(await page.locator(".scores b").last().textContent());
const codeOf = (page) => page.locator(".play").getAttribute("data-code");
const stored = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("maze.play")));

/** Does something that brings a new maze, and returns its code. */
async function next(page, action) {
  const old = await codeOf(page);
  await action();
  await page.locator(`.play:not([data-code="${old}"])`).waitFor();
  await settled(page);
  return codeOf(page);
}
const pick = (page, name, value) => next(page, () => page.locator(`[name=${name}]`).selectOption(value));

test("the player chooses algorithm, size and level, in sight on a phone, and New maze keeps them", async (t) => {
  const page = await open(t, "?mode=play&seed=7", { device: phone });
  for (const name of ["algorithm", "size", "level"]) {
    const { y, height } = await page.locator(`[name=${name}]`).boundingBox();
    assert.ok(y + height <= 844, name);
  }
  assert.match(await pick(page, "algorithm", "kruskal"), /^m1-kruskal-10x14-/);
  assert.match(await pick(page, "size", "15"), /^m1-kruskal-15x21-/);
  assert.match(await next(page, () => press(page, "New maze")), /^m1-kruskal-15x21-/);
  const found = await pick(page, "level", "3");
  assert.deepEqual([found.split("-")[1], mazeJSON("stats", found, "--json").level], ["kruskal", 3]);
  await pick(page, "algorithm", "eller");
  assert.match(await pick(page, "shape", "hex"), /^m1-dfs-hex/);
  assert.match(await page.locator(".aside").textContent(), /Eller needs a plain square board/);
  await page.getByRole("link", { name: "Compare" }).click();
  await page.locator('.cards [data-code^="m1-dfs-10x14-7-"]').waitFor();
});

test("the Level list keeps the keyboard, and the level is remembered unless a link names a maze", async (t) => {
  const page = await open(t, "?mode=play&level=1&seed=7");
  await page.locator("[name=level]").focus();
  for (let i = 0; i < 2; i++) await next(page, () => page.keyboard.press("ArrowDown"));
  const home = page.url().split("?")[0];
  await page.goto(`${home}?mode=play`);
  await settled(page);
  assert.equal(mazeJSON("stats", await codeOf(page), "--json").level, 3);
  await page.goto(`${home}?mode=play&seed=7`);
  await page.locator('.play[data-code^="m1-dfs-10x14-7-"]').waitFor();
});

test("the board can be carved before the game, and a key skips that", async (t) => {
  const page = await open(t, `?mode=play&code=${code}&carve=1`, {
    ...moving,
    before: (fresh) => fresh.clock.install(),
  });
  assert.ok(await page.locator(".intro canvas").first().isVisible());
  await page.keyboard.press("ArrowRight");
  assert.deepEqual([await page.locator(".intro").isVisible(), await moves(page)], [false, 0]);
  await next(page, () => press(page, "New maze"));
  assert.ok(await page.locator(".intro").isVisible());
  await page.clock.fastForward(4000);
  await page.locator(".intro").waitFor({ state: "hidden" });
});

test("a saved game is offered, and its clock runs on", async (t) => {
  const page = await open(t, `?mode=play&code=${code}&fog=1`);
  assert.equal(await page.getByRole("button", { name: "Continue" }).count(), 0);
  await walk(page, route.slice(0, 4));
  await page.goto(`${page.url().split("?")[0]}?mode=play&seed=1`);
  await press(page, "Continue");
  await next(page, () => page.getByRole("button", { name: /Wilson 8×10.*Moves 3/ }).click());
  assert.deepEqual([await codeOf(page), await moves(page), search(page).get("fog")], [code, 3, "1"]);
  const time = await page.locator(".scores b").first().textContent();
  await page.waitForFunction((was) => document.querySelector(".scores b").textContent !== was, time);
});

test("an older tab never overwrites a newer game, and Restart asks before it erases a long one", async (t) => {
  const older = await open(t, `?mode=play&code=${code}`);
  await walk(older, route.slice(0, 3));
  await older.waitForFunction(() => localStorage.getItem("maze.play")?.includes('"moves":2'));
  const newer = await older.context().newPage();
  await newer.goto(older.url());
  await settled(newer);
  // A frozen tab hears of no change.
  await older.evaluate(() => addEventListener("storage", (event) => event.stopImmediatePropagation(), true));
  await walk(newer, route.slice(2, 13));
  await older.waitForFunction(() => localStorage.getItem("maze.play").includes('"moves":12'));
  await older.evaluate(() => dispatchEvent(new Event("pagehide")));
  assert.equal((await stored(older)).games[code].moves, 12);
  await press(newer, "Restart");
  await press(newer, "Keep playing");
  assert.equal(await moves(newer), 12);
  await press(newer, "Restart");
  await press(newer, "Erase and restart");
  assert.deepEqual([await moves(newer), (await stored(newer)).games], [0, {}]);
});

test("the day's maze opens in view, and is shared as that day's, with its fog", async (t) => {
  const before = (page) => page.addInitScript(() => (navigator.share = async ({ url }) => (window.shared = url)));
  const page = await open(t, "?mode=play&seed=7&fog=1", { device: phone, before });
  const daily = await next(page, () => press(page, "Maze of the day"));
  assert.equal(await page.evaluate(() => scrollY), 0);
  await press(page, "Share");
  const friend = await open(t, "", { url: await page.evaluate(() => window.shared) });
  assert.deepEqual(
    [await codeOf(friend), await friend.getByRole("switch", { name: "Fog" }).isChecked()],
    [daily, true],
  );
  assert.match(await friend.locator(".scores").textContent(), /Maze of the day, \d{4}-/);
});

test("only a maze that was chosen by level sets that level's best", async (t) => {
  const page = await open(t, "?mode=play&size=2x1&seed=7");
  await page.keyboard.press("ArrowRight");
  await page.getByText("You made it!").waitFor();
  assert.equal((await stored(page)).best["level-1"], undefined);
  await walk(page, mazeJSON("solve", await pick(page, "level", "2"), "--json").path);
  await page.getByText("Best at level 2").waitFor();
  await frames(page);
  assert.ok((await stored(page)).best["level-2"] > 0);
});

test("a full list of games drops the least played, and never the current one", async (t) => {
  const game = (count) => ({ trail: [0], moves: count, hints: 0, milliseconds: 1000 });
  const others = Array.from({ length: 19 }, (_, i) => [`file-${i}`, game(i === 5 || i === 9 ? 2 : 30)]);
  const page = await open(t, `?mode=play&code=${code}`);
  await page.evaluate(
    (games) => localStorage.setItem("maze.play", JSON.stringify({ version: 1, games })),
    Object.fromEntries([["file-long", game(500)], ...others]),
  );
  await press(page, "Restart");
  assert.equal(Object.keys((await stored(page)).games).length, 20);
  await walk(page, route.slice(0, 2));
  await page.waitForFunction((id) => localStorage.getItem("maze.play").includes(id), code);
  const kept = others.map(([id]) => id).filter((id) => id !== "file-5");
  assert.deepEqual(Object.keys((await stored(page)).games), ["file-long", ...kept, code]);
});
