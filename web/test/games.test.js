// Choosing, keeping and sharing games.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { frames, mazeJSON, moving, phone, playTab, press, search, settled, start, walk } from "./harness.js";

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
  for (const name of ["kind", "shape", "keys", "algorithm", "size", "level"]) {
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
  assert.match(await page.locator(".assumed").textContent(), /Eller needs a plain square board/);
  await page.getByRole("link", { name: "Compare" }).click();
  await page.locator('.cards [data-code^="m1-dfs-10x14-7-"]').waitFor();
});

test("the Level list keeps the keyboard, and the level is remembered unless a link names a maze", async (t) => {
  const page = await open(t, "?mode=play&level=1&seed=7");
  await page.locator("[name=level]").focus();
  // The second press comes while the first one's maze is on its way.
  await page.keyboard.press("ArrowDown");
  await page.waitForURL(/level=2/);
  await page.keyboard.press("ArrowDown");
  await page.waitForURL(/level=3/);
  const home = page.url().split("?")[0];
  await page.goto(`${home}?mode=play`);
  await playTab(page, "Free play");
  await page.locator(".play[data-code]").waitFor();
  assert.equal(mazeJSON("stats", await codeOf(page), "--json").level, 3);
  await page.goto(`${home}?mode=play&seed=7`);
  await page.locator('.play[data-code^="m1-dfs-10x14-7-"]').waitFor();
});

test("the board can be carved before the game, and a key skips that", async (t) => {
  const page = await open(t, `?mode=play&code=${code}&carve=1`, {
    ...moving,
    before: (fresh) => fresh.clock.install(),
  });
  assert.ok(await page.locator(".replay canvas").first().isVisible());
  await page.keyboard.press("ArrowRight");
  assert.deepEqual([await page.locator(".replay").isVisible(), await moves(page)], [false, 0]);
  await next(page, () => press(page, "New maze"));
  assert.ok(await page.locator(".replay").isVisible());
  await page.clock.fastForward(4000);
  await page.locator(".replay").waitFor({ state: "hidden" });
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
  const daily = await next(page, () => playTab(page, "Daily"));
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

test("no saved game is dropped until the storage is full, and then the least played", async (t) => {
  const game = (count) => ({ trail: [0], moves: count, hints: 0, milliseconds: 1000 });
  const others = Array.from({ length: 300 }, (_, i) => [`file-${i}`, game(i === 5 || i === 9 ? 2 : 30)]);
  others[5][1].link = "?".repeat(5000);
  const page = await open(t, `?mode=play&code=${code}`);
  const store = (games) => localStorage.setItem("maze.play", JSON.stringify({ version: 1, games }));
  const play = async () => {
    await press(page, "Restart");
    await walk(page, route.slice(0, 2));
    await page.waitForFunction((id) => localStorage.getItem("maze.play").includes(id), code);
    return Object.keys((await stored(page)).games);
  };
  const ids = others.map(([id]) => id);
  await page.evaluate(store, Object.fromEntries(others));
  assert.deepEqual(await play(), [...ids, code]);

  await page.evaluate(store, Object.fromEntries(others));
  await page.evaluate(() => {
    let filler = "";
    for (let step = 2 ** 23; step >= 1; step /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(step));
        filler += "x".repeat(step);
      } catch {}
    }
  });
  assert.deepEqual(await play(), [...ids.filter((id) => id !== "file-5"), code]);
});

test("every kind gives a game, and says what gave way; the number of keys can be chosen", async (t) => {
  const page = await open(t, "?mode=play&level=1&seed=7&shape=hex");
  const remark = () => page.locator(".assumed").textContent();
  // A level's search may also set a bias, loops or the ends, which are no part of the kind.
  const kindIn = (code) =>
    code
      .split("-")
      .slice(4, -1)
      .filter((part) => /^[ockwfh]/.test(part))
      .join(" ");
  assert.match(kindIn(await pick(page, "kind", "dungeon")), /^o\d+ k2 hstraight$/);
  assert.match(await remark(), /Cells → Squares/);
  assert.ok(await page.locator("[name=shape] [value=hex]").evaluate((option) => option.disabled));
  assert.match(await pick(page, "size", "5"), /-k2-hstraight/);
  assert.match(await remark(), /Maze size → \d+/);
  assert.match(await pick(page, "keys", "5"), /-k5-hstraight/);
  for (const [kind, parts] of [
    ["cave", "c1 k5"],
    ["crossings", "k5 w0p6"],
    ["floors", "k5 f3"],
    ["keys", "k5"],
    ["plain", ""],
  ]) {
    assert.equal(kindIn(await pick(page, "kind", kind)), parts);
    assert.equal(await page.locator("[name=kind]").inputValue(), kind);
  }
  await pick(page, "kind", "cave");
  await pick(page, "level", "1");
  assert.match(await remark(), /Level [34] is the nearest/);
  // The hexagons and the level gave way, and come back.
  const plain = await pick(page, "kind", "plain");
  assert.deepEqual([plain.split("-")[2].slice(0, 3), mazeJSON("stats", plain, "--json").level], ["hex", 1]);
});

test("Space is for the stair, whichever control was used last", async (t) => {
  const tower = mazeJSON("new", "--seed", "7", "--size", "5", "--floors", "2", "--format", "json");
  const { path } = mazeJSON("solve", tower.code, "--json");
  const toStair = path.slice(
    0,
    path.findIndex(([, y]) => y >= 5),
  );
  const page = await open(t, `?mode=play&code=${tower.code}`);
  await page.getByRole("button", { name: "New maze" }).focus();
  await walk(page, toStair);
  for (const [i, control] of [undefined, "Hint", "Fog"].entries()) {
    if (control) await page.getByText(control, { exact: true }).click();
    await page.keyboard.press("Space");
    assert.deepEqual([await codeOf(page), await moves(page)], [tower.code, toStair.length + i]);
  }
});

test("once a choice has been made by keyboard, the arrows are the player's", async (t) => {
  for (const keys of [["ArrowDown"], ["Space", "ArrowDown", "Enter"], ["h"]]) {
    const page = await open(t, "?mode=play&seed=7", { before: (fresh) => fresh.clock.install() });
    await page.locator("[name=shape]").focus();
    const hexagons = await next(page, async () => {
      for (const key of keys) await page.keyboard.press(key, { delay: 100 });
    });
    if (keys[0] === "ArrowDown") await page.clock.fastForward(1500);
    for (const key of ["ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
    assert.deepEqual(
      [await page.locator("[name=shape]").inputValue(), await codeOf(page)],
      ["hex", hexagons],
      keys.join(),
    );
    assert.ok((await moves(page)) > 0);
  }
});

/** Wins the maze on the screen in so many seconds, and returns what the card says. */
async function winIn(page, seconds) {
  const { path } = mazeJSON("solve", await codeOf(page), "--json");
  await walk(page, path.slice(0, 2));
  await page.clock.fastForward(1000 * seconds);
  await walk(page, path.slice(1));
  return page.locator(".result:visible").textContent();
}

test("each kind has its own best at a level, and the card says what a run counted for", async (t) => {
  const page = await open(t, "?mode=play&level=3&seed=7", { before: (fresh) => fresh.clock.install() });
  assert.match(await winIn(page, 600), /^You made it.*Best at level 3: 10:0/);
  await pick(page, "kind", "cave");
  assert.match(await winIn(page, 60), /^You made it.*Best at level 3, for this kind: 1:0/);
  await pick(page, "kind", "plain");
  assert.match(await winIn(page, 300), /^A new best at level 3!.*Best at level 3: 5:0/);
  await press(page, "Retry");
  await press(page, "Hint");
  assert.match(await winIn(page, 1), /^You made it.*with hints sets no best/);
  await pick(page, "size", "5");
  assert.match(await winIn(page, 1), /Only a maze chosen by level counts/);
});

test("the last level leads on to another kind", async (t) => {
  const hardest = mazeJSON("new", "--level", "10", "--seed", "7", "--format", "json");
  const cells = mazeJSON("solve", hardest.code, "--json").path;
  const trail = cells.slice(0, -1).map(([x, y]) => y * hardest.width + x);
  const saved = JSON.stringify({
    version: 1,
    games: { [hardest.code]: { trail, moves: 900, hints: 0, milliseconds: 5 } },
  });
  const before = (page) => page.addInitScript((text) => localStorage.setItem("maze.play", text), saved);
  const page = await open(t, `?mode=play&level=10&code=${hardest.code}`, { before });
  await walk(page, cells.slice(-2));
  const found = await next(page, () => press(page, "Next: Keys and doors"));
  assert.deepEqual([/-k2-/.test(found), mazeJSON("stats", found, "--json").level], [true, 10]);
});

test("Continue tells its games apart, and deletes one, which can be taken back", async (t) => {
  const game = { trail: [0], moves: 5, hints: 0, milliseconds: 1000 };
  const others = [[], ["--keys", "2"], ["--shape", "hex"]].map(
    (flags) => mazeJSON("new", "--seed", "1", "--size", "8x10", "--format", "json", ...flags).code,
  );
  const saved = JSON.stringify({ version: 1, games: Object.fromEntries(others.map((id) => [id, game])) });
  const page = await open(t, "?mode=play", {
    before: (it) => it.addInitScript((text) => localStorage.setItem("maze.play", text), saved),
  });
  await press(page, "Continue");
  await page.locator("dialog .board").nth(2).waitFor();
  assert.match((await page.locator("dialog .saved").allTextContents()).join("|"), /Hexagons.*\|.*2 keys.*\|/);
  for (let i = 0; i < 3; i++) await page.getByRole("button", { name: "Delete" }).first().click();
  await page.getByRole("button", { name: "Bring it back" }).nth(1).click();
  assert.deepEqual((await stored(page)).games, { [others[1]]: game });
  await press(page, "Delete");
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Continue" }).waitFor({ state: "detached" });
});

test("the clock waits behind a dialog, and stops in another tab at a win", async (t) => {
  const first = await open(t, `?mode=play&code=${code}`, { before: (fresh) => fresh.clock.install() });
  const minutes = async (page) => Number.parseInt(await page.locator(".scores b").first().textContent(), 10);
  await walk(first, route.slice(0, 12));
  await press(first, "Restart");
  await first.clock.fastForward("10:00");
  await press(first, "Keep playing");
  await first.locator("dialog").waitFor({ state: "detached" });
  await first.clock.fastForward("01:00");
  assert.equal(await minutes(first), 1);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await settled(second);
  await walk(first, route.slice(11));
  const figures = (page) => page.locator(".result:visible dl").textContent();
  assert.equal(await figures(second), await figures(first));
  await first.clock.fastForward("10:00");
  assert.equal(await minutes(second), 1);
});

test("with large text the buttons and tabs wrap, and none is cut off", async (t) => {
  for (const query of ["seed=7&lang=en", "seed=7&lang=ko", "stage=16", "stage="]) {
    const page = await open(t, `?mode=play&${query}`, { device: phone });
    const cut = await page.evaluate(() => {
      document.documentElement.style.fontSize = "26px";
      return [...document.querySelectorAll(".top > button, .actions button, nav.games > *, .lead > *")]
        .filter((one) => one.scrollWidth > one.clientWidth || one.getBoundingClientRect().right > 390)
        .map((one) => one.textContent);
    });
    assert.deepEqual(cut, [], query);
  }
});
