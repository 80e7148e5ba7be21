import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  countColours,
  frames,
  mazeJSON,
  moving,
  phone,
  playTab,
  press,
  search,
  settled,
  stage,
  start,
  table,
  walk,
} from "./harness.js";
import { startEngine } from "./sources.js";
import { trace } from "./touch.js";

const [open, engine] = await Promise.all([start(after, { reducedMotion: "reduce" }), startEngine(after)]);
const codes = table("testdata/frozen/addresses.tsv").flatMap(([query, code]) => (/stage=/.test(query) ? [code] : []));
const routeOf = (number) => mazeJSON("solve", codes[number - 1], "--json").path;
const stored = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("maze.play")));
const starsOnCard = (page) => page.locator(".result:visible header .stars").getAttribute("aria-label");
const smallPhone = { ...phone, deviceScaleFactor: 1 };

test("a finger wins all thirty stages, one after another, and the journey ends", async (t) => {
  const page = await open(t, "?mode=play", { device: smallPhone });
  await page.getByRole("link", { name: "Begin the journey" }).tap();
  const met = { over: 0, under: 0, stairs: 0, keys: 0 };
  for (const [i, code] of codes.entries()) {
    await page.locator(`.staged[data-code="${code}"]`).waitFor();
    const maze = await engine.maze({ params: { code } });
    const [{ route, features }, moves] = [maze, routeOf(i + 1).length - 1];
    await trace(page, maze, route);
    assert.equal(await starsOnCard(page), "3 of 3 stars", `stage ${i + 1}`);
    assert.ok((await page.locator(".result dl").textContent()).includes(`${moves} (best possible ${moves})`), code);
    const takes = (pair) =>
      route.some((cell, at) => cell === pair[0] && [route[at - 1], route[at + 1]].includes(pair[1]));
    met.over += features.crossings?.filter(({ cell }) => route.includes(cell)).length ?? 0;
    met.under += features.crossings?.filter(({ under }) => takes(under)).length ?? 0;
    met.stairs += features.stairs?.filter(takes).length ?? 0;
    met.keys += features.keys?.length ?? 0;
    if (i === 29) await page.getByText("you found every way out").waitFor();
    await page.locator(".result .primary").tap();
  }
  assert.ok(codes.length === 30 && Object.values(met).every((count) => count >= 8), JSON.stringify(met));
  await page.getByText("The journey is complete!").waitFor();
  await page.getByRole("img", { name: "90 of 90 stars" }).waitFor();
});

test("the stages rise gently, and each new thing comes alone, with one line about it in both languages", async (t) => {
  const [seen, efforts, tipped] = [new Set(), [], {}];
  for (const lang of ["en", "ko"]) {
    const page = await open(t, `?mode=play&lang=${lang}`, { device: smallPhone });
    tipped[lang] = [];
    for (const [i, code] of codes.entries()) {
      await page.locator(".chapter a").nth(i).tap();
      await page.locator(`.staged[data-code="${code}"]`).waitFor();
      const tip = await page.locator(".tip").boundingBox();
      if (tip) tipped[lang].push(i + 1);
      assert.ok(
        !tip || (tip.height < 40 && /[가-힣]/.test(await page.locator(".tip").textContent()) === (lang === "ko")),
        code,
      );
      await playTab(page, lang === "ko" ? "모험" : "Journey");
    }
  }
  assert.deepEqual(tipped.en, tipped.ko);
  for (const [i, code] of codes.entries()) {
    const [{ forks, effort }, maze] = [mazeJSON("stats", code, "--json"), await engine.maze({ params: { code } })];
    const parts = ["mask", "keys", "weave", "floors", "rooms"].filter((name) => name in maze.params);
    const fresh = [maze.shape, ...parts, ...(forks ? ["forks"] : [])].filter((thing) => !seen.has(thing));
    assert.ok(fresh.length <= Number(tipped.en.includes(i + 1)), `stage ${i + 1} brings in ${fresh}`);
    for (const thing of fresh) seen.add(thing);
    assert.ok(effort <= 1.25 * Math.max(...efforts, 0) + 12, `stage ${i + 1} takes ${effort}`);
    efforts.push(effort);
  }
  const totals = [0, 5, 10, 15, 20, 25].map((first) => efforts.slice(first, first + 5).reduce((a, b) => a + b));
  assert.deepEqual([totals, seen.size], [totals.toSorted((a, b) => a - b), 9]);
});

test("stars go by moves and hints and not by time, and the most are kept", async (t) => {
  const route = routeOf(2);
  const page = await open(t, "?mode=play&stage=2", { before: (fresh) => fresh.clock.install() });
  // The route has 21 moves, so three stars allow 27, and two 54.
  for (const [detours, hints, stars, kept] of [
    [17, 0, 1, 1],
    [0, 3, 1, 1],
    [16, 2, 2, 2],
    [4, 0, 2, 2],
    [0, 1, 2, 2],
    [3, 0, 3, 3],
    [4, 0, 2, 3],
  ]) {
    for (let i = 0; i < detours; i++) await walk(page, [route[0], route[1], route[0]]);
    for (let i = 0; i < 3; i++) {
      if (i < hints) await page.keyboard.press("h");
      await walk(page, route.slice(i, i + 2));
    }
    await page.clock.fastForward(3_600_000);
    await walk(page, route.slice(3));
    assert.deepEqual([await starsOnCard(page), (await stored(page)).stars], [`${stars} of 3 stars`, { 2: kept }]);
    await press(page, "Retry");
  }
});

test("an older save keeps its games beside the stars, and a stage in progress goes on", async (t) => {
  const old = {
    version: 1,
    games: { "m1-dfs-10x14-7-mqhy": { trail: [0, 1, 11], moves: 4, hints: 1, milliseconds: 61000 } },
    best: { "level-4": 12300 },
  };
  const page = await open(t, "?mode=play&stage=1");
  await page.evaluate((saved) => localStorage.setItem("maze.play", JSON.stringify(saved)), old);
  await walk(page, routeOf(1));
  await press(page, "Next");
  await page.locator(`[data-code="${codes[1]}"]`).waitFor();
  await walk(page, routeOf(2).slice(0, 4));
  await playTab(page, "Journey");
  await page.getByRole("link", { name: "Continue stage 2" }).click();
  await page.getByText("Moves 3").waitFor();
  const { games, best } = await stored(page);
  assert.deepEqual([games["m1-dfs-10x14-7-mqhy"], best], [old.games["m1-dfs-10x14-7-mqhy"], old.best]);
});

test("stars and a stage saved in version 1 open", async (t) => {
  const saved =
    '{"version":1,"stars":{"1":3,"2":1,"7":2},"games":{"stage-24":{"trail":[0],"moves":6,"hints":1,"milliseconds":9000,"explored":[[0,1],[1,2],[2,999]],"link":"?stage=24&code=m1-dfs-10x14-80-6d0v"}}}';
  const page = await open(t, "?mode=play", {
    before: (it) => it.addInitScript((text) => localStorage.setItem("maze.play", text), saved),
  });
  await page.getByRole("img", { name: "6 of 90 stars" }).waitFor();
  assert.match(await page.locator("[aria-current=step]").textContent(), /^Stage 3\D/);
  await press(page, "Continue");
  await page.getByRole("button", { name: /Stage 24 · The Tower.*Fog/ }).click();
  await page.getByText("Stage 24 · Moves 6").waitFor();
});

test("what was seen in fog is still seen after a reload", async (t) => {
  const [page, route] = [await open(t, "?mode=play&stage=24", { device: smallPhone }), routeOf(24).slice(0, 30)];
  const hidden = () =>
    stage(page).evaluate((board) => {
      const fog = board.querySelectorAll("canvas")[1];
      const { data } = fog.getContext("2d").getImageData(0, 0, fog.width, fog.height);
      return data.filter((alpha, i) => i % 4 === 3 && alpha === 255).length;
    });
  const settledAt = async (isEnough) => {
    for (let tries = 0; !isEnough(await hidden()); tries++) assert.ok(tries < 200);
  };
  const atFirst = await hidden();
  await walk(page, [...route, ...route.toReversed().slice(1)]);
  await settledAt((pixels) => pixels < 0.85 * atFirst);
  await page.reload();
  await page.getByText("Moves 58").waitFor();
  await settledAt((pixels) => pixels < 0.85 * atFirst);
});

test("a notice leaves the buttons, and the switches below them, on a phone's screen", async (t) => {
  const page = await open(t, "?mode=play&world=&place=nowhere", { device: smallPhone });
  await page.locator(".notice p").waitFor();
  await frames(page);
  const { y, height } = await page.locator(".actions").boundingBox();
  assert.ok(y + height <= 844 - 60, `${y + height}`);
});

test("an embedded stage shows its win", async (t) => {
  const page = await open(t, "?mode=play&stage=3&embed=1", { device: { viewport: { width: 900, height: 500 } } });
  await walk(page, routeOf(3));
  await page.locator(".result:visible").waitFor();
  assert.ok((await page.locator(".replay .board").boundingBox()).height > 450);
});

test("the board stays where it is as the moves grow", async (t) => {
  for (const query of ["stage=30", "stage=30&lang=ko", `code=${codes[29]}`]) {
    const page = await open(t, `?mode=play&${query}`, { device: smallPhone });
    const before = await stage(page).boundingBox();
    await page
      .locator(".numbers b")
      .last()
      .evaluate((moves) => (moves.textContent = "1,888"));
    assert.deepEqual(await stage(page).boundingBox(), before, query);
  }
});

test("a stage is its own maze with its own fog, whatever else the link says", async (t) => {
  const foggy = async (query) => {
    const page = await open(t, `?mode=play&${query}`);
    await frames(page);
    const corner = (board) => board.querySelectorAll("canvas")[1].getContext("2d").getImageData(0, 0, 1, 1).data[3];
    return [await page.locator(".play").getAttribute("data-code"), (await stage(page).evaluate(corner)) > 0];
  };
  assert.deepEqual(await foggy(`stage=3&fog=1&code=${codes[0]}`), [codes[2], false]);
  assert.deepEqual(await foggy("stage=24&fog=0&level=1"), [codes[23], true]);
  const page = await open(t, "?mode=play&stage=31");
  assert.match(await page.locator(".notice").textContent(), /Stage "31".*1 to 30/);
  assert.equal(await page.locator(".chapter a").count(), 30);
});

test("on a phone each way to play is one tap from Play's first screen, and free play is as it was left", async (t) => {
  for (const [name, shows] of [
    ["Begin the journey", /Stage 1/],
    ["Free play", /Level 3/],
    ["Daily", /Maze of the day/],
    ["Endless", /Place 0, 0/],
  ]) {
    const page = await open(t, "", { device: smallPhone });
    await page.getByRole("link", { name: "Play", exact: true }).tap();
    const link = page.getByRole("link", { name });
    assert.ok((await link.boundingBox()).y < 200);
    await link.tap();
    await page.locator(".scores", { hasText: shows }).waitFor();
  }
  const page = await open(t, `?mode=play&code=${codes[4]}`);
  for (const name of ["Journey", "Daily", "Endless", "Free play"]) {
    await playTab(page, name);
    await settled(page);
  }
  assert.deepEqual([...search(page).keys()].sort(), ["code", "mode", "seed"]);
  assert.equal(await page.locator(".play").getAttribute("data-code"), codes[4]);
});

test("a win floods the whole board and draws the route, clear of the card, and stays in the other language", async (t) => {
  const [near, far] = ["#50dcc8", "#ff9650"];
  for (const options of [
    { ...moving, device: phone },
    {},
    { device: { ...phone, viewport: { width: 844, height: 390 } } },
  ]) {
    const page = await open(t, "?mode=play&stage=5", options);
    await walk(page, routeOf(5));
    await page.locator(".result:visible").waitFor();
    const [board, animations] = [
      page.locator(".replay .board"),
      () => page.evaluate(() => document.getAnimations().length),
    ];
    const [first, moves] = [await countColours(board, [far]), "reducedMotion" in options];
    assert.deepEqual([first[far] === 0, (await animations()) > 0], [moves, moves]);
    await page.waitForFunction(() => document.getAnimations().length === 0);
    await press(page, "한글");
    await page.getByText("들판 통과!").waitFor();
    const last = await countColours(board, [near, far, "#ffffff"]);
    assert.ok(
      Object.values(last).every((pixels) => pixels > 20),
      JSON.stringify(last),
    );
    const [maze, card] = [await board.boundingBox(), await page.locator(".result").boundingBox()];
    assert.ok(maze.y + maze.height <= card.y || maze.x + maze.width <= card.x);
    for (const { y, height } of [maze, card]) assert.ok(y >= 0 && y + height <= page.viewportSize().height);
  }
});
