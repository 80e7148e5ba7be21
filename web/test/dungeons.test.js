// Keys, stairs and crossings in the page.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { mazeJSON, phone, press, settled, start, walk } from "./harness.js";

const open = await start(after);
const moves = async (page) => Number(await page.locator(".scores b").last().textContent());
const won = (page) => page.locator(".result").waitFor();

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
  await early.getByText("Locked. Find the key").waitFor();
  await early.keyboard.press("Backspace");
  await early.getByText("Locked. Find the key").waitFor({ state: "hidden" });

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
      await page.getByText(rise > 0 ? "2F" : "1F → ★2F", { exact: true }).waitFor();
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

/** For each cell of a square maze, how much of the fog covers its centre, from 0 to 255, and the same in the small map. */
function fogOver(page, { width, cells }) {
  return page.locator("[role=application]").evaluate(
    (view, [width, count]) => {
      const [layer, map] = [":scope > canvas", ".map canvas"].map((query) => [...view.querySelectorAll(query)].at(-1));
      const { scale, left, top } = JSON.parse(view.dataset.frame);
      const alpha = (canvas, x, y) => canvas.getContext("2d").getImageData(x, y, 1, 1).data[3];
      const mapPixels = map.getContext("2d").getImageData(0, 0, map.width, map.height).data;
      return {
        board: Array.from({ length: count }, (_, cell) => {
          const [x, y] = [left + ((cell % width) + 0.15) * scale, top + (Math.floor(cell / width) + 0.15) * scale];
          return x >= 0 && y >= 0 && x < layer.width && y < layer.height ? alpha(layer, x, y) : undefined;
        }),
        mapShare: mapPixels.filter((value, i) => i % 4 === 3 && value < 255).length / (map.width * map.height),
      };
    },
    [width, cells.length],
  );
}

test("fog lifts from what is in sight, stops at a locked door, and keeps the layout out of the small map", async (t) => {
  const flags = ["--size", "24x30", "--rooms", "10", "--corridors", "straight", "--keys", "1"];
  const { code, keys, route, cells, start, rooms } = made(...flags);
  const board = mazeJSON("convert", code, "--format", "json");
  const page = await open(t, `?mode=play&fog=1&code=${code}`, { device: phone });
  const until = async (holds) => {
    for (let tries = 0; !holds(await fogOver(page, board)); tries++) {
      assert.ok(await page.waitForTimeout(50).then(() => tries < 100), String(holds));
    }
    return fogOver(page, board);
  };
  const first = await until((fog) => fog.board[start + 1] === 0);
  const others = rooms.filter((room) => !room.includes(start)).map((room) => first.board[room.at(-1)]);
  assert.ok(others.includes(255) && others.every((alpha) => alpha === 255 || alpha === undefined));
  assert.ok(first.mapShare > 0 && first.mapShare < 0.1, `${first.mapShare} of the map shows`);

  const [near, far] = keys[0].door;
  const toDoor = mazeJSON("solve", code, "--goal", `${near % 24},${Math.floor(near / 24)}`, "--json").path;
  await walk(page, toDoor);
  const locked = await until((fog) => fog.board[2 * near - far] === 0);
  assert.equal(locked.board[2 * far - near], 255);
  assert.ok(locked.mapShare > first.mapShare);

  await walk(page, [...toDoor.toReversed(), ...route.slice(1, cells.indexOf(near) + 1)]);
  await until((fog) => fog.board[2 * far - near] === 0);
});

test("Dungeon has straight corridors, and takes floors and a size for its rooms", async (t) => {
  const page = await open(t, "?seed=7&size=20");
  await page.locator("details.more summary").click();
  for (const [name, value] of [
    ["kind", "rooms"],
    ["floors", "2"],
    ["room-size", "2-3"],
  ]) {
    await page.locator(`select[name="${name}"]`).selectOption(value);
    await page.waitForURL(name === "kind" ? /rooms=6/ : new RegExp(`${name}=${value}`));
    await settled(page);
  }
  assert.equal(await page.locator("select[name=kind]").inputValue(), "rooms");
  assert.ok(await page.locator("[name=trim]").isHidden());
  await page.locator(".cards").getByRole("link", { name: "Play this" }).first().click();
  await page.locator('.play[data-code^="m1-dfs-20x28-7-o6-f2-hstraight-z2x3-"]').waitFor();
});
