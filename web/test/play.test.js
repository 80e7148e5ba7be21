import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  countColours,
  finger,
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
  walk,
} from "./harness.js";

const open = await start(after, moving);
const make = (...flags) => mazeJSON("new", "--seed", "7", "--format", "json", ...flags);
const small = make("--size", "8x10");
const route = mazeJSON("solve", small.code, "--json").path;
const moves = async (page) => Number(await page.locator(".scores b").last().textContent());

async function cellOf(page) {
  await frames(page);
  return Number(await stage(page).getAttribute("data-cell"));
}

const middle = ([x, y]) => [x + 0.5, y + 0.5];
const passages = (sides) => [1, 2, 4, 8].filter((bit) => sides & bit).length;

test("keys play to the end, and the card and the best time follow", async (t) => {
  const page = await open(t, `?code=${small.code}&mode=play`);
  await page.keyboard.press("ArrowUp");
  assert.equal(await moves(page), 0);
  await walk(page, route.slice(0, 3), ["KeyD", "KeyS", "KeyA", "KeyW"]);
  await page.keyboard.press("Backspace");
  await walk(page, route.slice(1));
  const card = await page.locator(".result:visible").textContent();
  assert.ok(card.includes(`${route.length + 1} (best possible ${route.length - 1})`), card);
  const stored = await page.evaluate(() => JSON.parse(localStorage.getItem("maze.play")));
  assert.ok(stored.version === 1 && stored.best[small.code] > 0);
  assert.match(await page.locator(".scores").textContent(), /Best \d:\d\d/);
  await press(page, "Retry");
  assert.deepEqual([await cellOf(page), await moves(page)], [0, 0]);
  assert.match(await page.locator(".scores").textContent(), /Best \d:\d\d/);
});

test("Next gets harder", async (t) => {
  const page = await open(t, `?code=${small.code}&mode=play`);
  await walk(page, route);
  await press(page, "Next");
  await page.waitForURL((url) => url.searchParams.has("code") && url.searchParams.get("code") !== small.code);
  const [before, next] = [small.code, search(page).get("code")].map((code) => mazeJSON("stats", code, "--json"));
  assert.ok(next.effort > before.effort && next.level === before.level + 1);
});

test("a finger traces the route at 390 px, and drags back to undo", async (t) => {
  const page = await open(t, `?code=${small.code}&mode=play`, { device: phone });
  const touch = await finger(page);
  await touch(...[...route.slice(0, 6), ...route.slice(2, 5).reverse()].map(middle));
  assert.equal(await cellOf(page), route[2][1] * 8 + route[2][0]);
  await touch(...route.slice(2).map(middle));
  await page.getByText("You made it!").waitFor();
});

test("fast diagonal drags never cross a wall", async (t) => {
  const page = await open(t, `?code=${small.code}&mode=play`, { device: phone });
  const touch = await finger(page);
  for (let i = 0; i < 30; i++) {
    const cell = await cellOf(page);
    const [x, y] = middle([cell % 8, Math.floor(cell / 8)]);
    await touch([x, y], [x + (i % 4 === 3 ? -3 : 2 + (i % 5)), y + (i % 7 === 6 ? -3 : 1 + (i % 6))]);
  }
  const [cell, made] = [await cellOf(page), await moves(page)];
  await page.evaluate(() => dispatchEvent(new Event("pagehide")));
  const { trail } = await page.evaluate(
    (code) => JSON.parse(localStorage.getItem("maze.play")).games[code],
    small.code,
  );
  assert.ok(made > 3 && trail[0] === 0 && trail.at(-1) === cell);
  for (const [i, to] of trail.slice(1).entries()) {
    assert.ok(
      small.cells[trail[i]] & { 1: 1, 8: 2, "-1": 4, "-8": 8 }[to - trail[i]],
      `${trail[i]} to ${to} is a wall`,
    );
  }
});

test("a swipe runs to the next fork, and a tap never passes one", async (t) => {
  const corridors = make("--size", "8x10", "--algo", "dfs");
  const { path } = mazeJSON("solve", corridors.code, "--json");
  const fork = path.findIndex(([x, y], i) => i > 0 && passages(corridors.cells[y * 8 + x]) > 2);
  const cellAt = (i) => path[i][1] * 8 + path[i][0];
  const page = await open(t, `?code=${corridors.code}&mode=play`, { device: phone });
  const touch = await finger(page);
  await touch(middle(path[fork + 1]));
  await touch(middle(path.at(-1)));
  assert.equal(await moves(page), 0);
  await touch([4, 5], [4 + 2 * path[1][0], 5 + 2 * path[1][1]]);
  assert.deepEqual([await cellOf(page), await moves(page)], [cellAt(fork), fork]);
  await touch(middle(path[fork + 1]));
  assert.equal(await cellOf(page), cellAt(fork + 1));
});

for (const flags of ["hex --size 5", "triangle --size 8x5", "circle --size 5", "square --size 9 --mask heart"]) {
  test(`the keyboard reaches the goal on ${flags}`, async (t) => {
    const { code, goals } = make("--shape", ...flags.split(" "));
    const page = await open(t, `?code=${code}&mode=play`, { reducedMotion: "reduce" });
    // A seeded random walk, by the four arrows alone, visits every cell that they can reach.
    await page.evaluate(async () => {
      for (let i = 1, state = 1; i <= 200_000 && document.querySelector(".result").hidden; i++) {
        state = (state * 48271) % 2147483647;
        dispatchEvent(
          new KeyboardEvent("keydown", { key: ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"][(state >> 8) % 4] }),
        );
        if (i % 2000 === 0) await new Promise(requestAnimationFrame);
      }
    });
    await page.getByText("You made it!").waitFor();
    assert.equal(await cellOf(page), goals[0]);
  });
}

test("a reload keeps the game, and a hint shows the next few cells", async (t) => {
  const page = await open(t, `?code=${small.code}&mode=play`);
  await walk(page, route.slice(0, 5));
  const hints = async () => (await countColours(stage(page), ["#8fe3c8"]))["#8fe3c8"];
  assert.equal(await hints(), 0);
  await press(page, "Hint");
  assert.ok((await hints()) > 500);
  await page.reload();
  await settled(page);
  assert.deepEqual([await cellOf(page), await moves(page)], [route[4][1] * 8 + route[4][0], 4]);
  await walk(page, route.slice(4));
  assert.match(await page.locator(".result:visible").textContent(), /Hints1/);
});

test("progress saved in version 1 opens", async (t) => {
  const saved =
    '{"version":1,"games":{"m1-dfs-10x14-7-mqhy":{"trail":[0,1,11],"moves":4,"hints":1,"milliseconds":61000}},"best":{"m1-dfs-10x14-7-mqhy":12300}}';
  const before = async (page) => {
    await page.addInitScript((text) => localStorage.setItem("maze.play", text), saved);
    await page.addInitScript(() => (performance.now = () => 0));
  };
  const page = await open(t, "?code=m1-dfs-10x14-7-mqhy&mode=play", { before });
  assert.equal(await cellOf(page), 11);
  assert.match(await page.locator(".scores").textContent(), /1:01.*Moves 4.*Best 0:12\.3/);
});

test("blocked, damaged or newer storage never stops the game, and newer storage is left alone", async (t) => {
  const throughWalls = {
    version: 1,
    games: { [small.code]: { trail: [0, 78], moves: 1, hints: 0, milliseconds: 5 } },
    best: 7,
  };
  for (const stored of ["blocked", "{oops", "null", JSON.stringify(throughWalls), '{"version":2,"games":1}']) {
    const before = (page) =>
      page.addInitScript((text) => {
        if (text !== "blocked") return localStorage.setItem("maze.play", text);
        Object.defineProperty(window, "localStorage", { get: () => new URL("throws") });
      }, stored);
    const page = await open(t, `?code=${small.code}&mode=play`, { before, reducedMotion: "reduce" });
    await walk(page, route);
    await page.getByText("You made it!").waitFor();
    if (stored.includes('"version":2'))
      assert.equal(await page.evaluate(() => localStorage.getItem("maze.play")), stored);
    await page.close();
  }
});

test("a large maze keeps 28 px cells, with a camera that follows and a map", async (t) => {
  const large = make("--size", "60");
  const { path } = mazeJSON("solve", large.code, "--json");
  const page = await open(t, `?code=${large.code}&mode=play`, { device: phone, reducedMotion: "reduce" });
  await walk(page, path.slice(0, 90));
  await frames(page);
  const [{ scale, left, top }, box] = [
    JSON.parse(await stage(page).getAttribute("data-frame")),
    await stage(page).boundingBox(),
  ];
  const [x, y] = [(left + path[89][0] * scale) / 3, (top + path[89][1] * scale) / 3];
  assert.ok(scale >= 28 * 3 && left + top < 0 && x > 0 && y > 0 && x < box.width && y < box.height);
  assert.ok(await page.locator(".map").isVisible());
});

test("fog hides what is far, and Play this opens that board's maze", async (t) => {
  const page = await open(t, "?seed=7");
  await page.locator(".cards").getByRole("link", { name: "Play this" }).nth(1).click();
  await page.locator('.play[data-code^="m1-kruskal-10x14-7-"]').waitFor();
  const covered = async () => (await countColours(stage(page), ["#1a2236"]))["#1a2236"];
  const clear = await covered();
  await page.getByRole("switch", { name: "Fog" }).click();
  assert.ok((await covered()) > clear + 500_000);
});

test("the maze of the day is the same round the world, and another tomorrow", async (t) => {
  const codeOn = async (timezoneId, time) => {
    const page = await open(t, "?mode=play", { timezoneId, before: (fresh) => fresh.clock.setFixedTime(time) });
    await playTab(page, "Daily");
    await page.waitForURL(/code=/);
    return search(page).get("code");
  };
  const seoul = await codeOn("Asia/Seoul", "2027-03-01T20:00Z");
  assert.equal(await codeOn("America/Los_Angeles", "2027-03-01T01:00Z"), seoul);
  assert.notEqual(await codeOn("Asia/Seoul", "2027-03-02T01:00Z"), seoul);
});

test("a finger that rests near the edge moves neither the camera nor the dot", async (t) => {
  const page = await open(t, `?code=${make("--size", "60x1").code}&mode=play`, { device: phone });
  await frames(page);
  const [box, frame] = [await stage(page).boundingBox(), JSON.parse(await stage(page).getAttribute("data-frame"))];
  const session = await page.context().newCDPSession(page);
  const touch = (type, x) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: [{ x: box.x + (frame.left + x * frame.scale) / 3, y: box.y + (frame.top + frame.scale / 2) / 3 }],
    });
  await touch("touchStart", 0.5);
  await touch("touchMove", 11.5);
  // The board came 0.4 of the finger's 11 cells to meet it.
  assert.equal(await cellOf(page), 15);
  const rested = await stage(page).getAttribute("data-frame");
  for (let i = 1; i <= 12; i++) {
    await touch("touchMove", 11.5 + (i % 2) / 20);
    await page.waitForTimeout(50);
  }
  assert.deepEqual([await cellOf(page), await stage(page).getAttribute("data-frame")], [15, rested]);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.waitForFunction(
    (left) => JSON.parse(document.querySelector("[data-frame]").dataset.frame).left < left,
    JSON.parse(rested).left,
  );
});

test("the nearest direction wins on hexagons, and only there are slanting keys named", async (t) => {
  const page = await open(t, "?mode=play&code=m1-kruskal-hex4x5-858154818-pfxj");
  const cells = [];
  for (const key of "CZE") {
    await page.keyboard.press(`Key${key}`);
    cells.push(await cellOf(page));
  }
  assert.equal(cells[2], cells[0]);
  assert.equal(await page.getByText("Q E Z C").count(), 1);
  assert.equal(await (await open(t, "?mode=play&seed=7")).getByText("Q E Z C").count(), 0);
});
