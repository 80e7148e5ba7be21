// Keys, stairs and crossings in the page.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { mazeJSON, phone, press, settled, start, walk } from "./harness.js";

const open = await start(after);
const moves = async (page) => Number(await page.locator(".scores b").last().textContent());
const won = (page) => page.locator(".arena .result").waitFor();

function made(...flags) {
  const maze = mazeJSON("new", "--seed", "7", ...flags, "--format", "json");
  const route = mazeJSON("solve", maze.code, "--json").path;
  return { ...maze, route, cells: route.map(([x, y]) => y * maze.width + x) };
}

test("a door stays shut until its key is fetched, and a saved game keeps the key", async (t) => {
  const { code, keys, route, cells } = made("--size", "7", "--keys", "1");
  const direct = made("--size", "7");
  const atDoor = direct.cells.indexOf(keys[0].door[0]);
  const early = await open(t, `?mode=play&code=${code}`);
  await walk(early, direct.route.slice(0, atDoor + 2));
  assert.equal(await moves(early), atDoor);

  const page = await open(t, `?mode=play&code=${code}`);
  const pastKey = cells.indexOf(keys[0].cell) + 1;
  await walk(page, route.slice(0, pastKey + 1));
  await page.reload();
  await settled(page);
  await page.getByText("Keys 1/1").waitFor();
  await walk(page, route.slice(pastKey));
  await won(page);
  assert.equal(await moves(page), route.length - 1);
});

test("a stair is one move, and changes the floor in view", async (t) => {
  const { code, route } = made("--size", "5", "--floors", "2");
  const page = await open(t, `?mode=play&code=${code}`, { device: phone });
  for (const [i, to] of route.slice(1).entries()) {
    const rise = to[1] - route[i][1];
    if (Math.abs(rise) < 5) await walk(page, [route[i], to]);
    else {
      await press(page, rise > 0 ? "Go upstairs" : "Go downstairs");
      await page.getByText(rise > 0 ? "· 2F" : "· 1F").waitFor();
    }
  }
  await won(page);
  assert.equal(await moves(page), route.length - 1);
});

test("a key goes straight over or under a crossing, and cannot turn on it", async (t) => {
  const { code, crossings, route, cells } = made("--size", "10", "--weave", "1", "--route", "0.5");
  const page = await open(t, `?mode=play&code=${code}`);
  const met = new Set();
  for (const [i, to] of route.slice(1).entries()) {
    const [dx, dy] = [to[0] - route[i][0], to[1] - route[i][1]];
    if (Math.abs(dx + dy) === 2) met.add("under");
    if (crossings.some(({ cell }) => cell === cells[i])) {
      met.add("over");
      await page.keyboard.press(dx ? "ArrowUp" : "ArrowLeft");
      assert.equal(await moves(page), i);
    }
    await walk(page, [
      [0, 0],
      [Math.sign(dx), Math.sign(dy)],
    ]);
  }
  await won(page);
  assert.deepEqual([await moves(page), met.size], [route.length - 1, 2]);
});

test("Compare ends on the command line's mazes, with every feature", async (t) => {
  for (const query of ["rooms=4&trim=1&keys=2", "cave=true", "weave=0.6", "floors=3"]) {
    const flags = query.split("&").map((pair) => `--${pair}`);
    const { code } = made("--size", "14x18", ...flags);
    const page = await open(t, `?seed=7&size=14x18&at=60&${query}`);
    await page.locator(`.cards [data-code="${code}"]`).waitFor();
    assert.equal(await page.getByText("every maze equally likely").count(), 0);
  }
});
