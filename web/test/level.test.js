import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { join } from "node:path";
import { test } from "node:test";
import { maze as command, mazeJSON, root, table } from "./harness.js";
import { folder, name, run, toolkit, write } from "./package.js";

const { blank, findLevel, generate, load, loadWorld, solve, steps } = toolkit;
const written = (code) => mazeJSON("convert", code, "--format", "json");

/** As in cheapest_test.go. */
const roughGround = (seed) => (a, b) =>
  [1, 1, 1, 0.25, 2, 5, 1.5, 1, 1, 1, 3, 1, Number.POSITIVE_INFINITY][(7 * a + 3 * b + seed) % 13];

test("a cheapest path costs the least, asks only about what it reaches, and checks its costs", async () => {
  for (const [seed, spec] of [{}, { shape: "hex" }, { shape: "circle", width: 4 }, { floors: 2, weave: 1 }].entries()) {
    const [level, cost] = [await load({ width: 7, braid: 1, seed, ...spec }), roughGround(seed)];
    const least = Array.from({ length: level.length }, (_, cell) => (cell ? Number.POSITIVE_INFINITY : 0));
    for (const _ of least) {
      for (const a of least.keys())
        for (const b of level.links(a)) least[b] = Math.min(least[b], least[a] + cost(a, b));
    }
    const costOf = (path) =>
      path?.slice(1).reduce((sum, b, i) => sum + (level.linked(path[i], b) ? cost(path[i], b) : Number.NaN), 0);
    // The inner search must not disturb the outer.
    const nested = (a, b) => (level.cheapestPath(b, a, () => 1).length - 1) * cost(a, b);
    assert.deepEqual(
      least.map((_, to) => costOf(level.cheapestPath(0, to, nested)) ?? Number.POSITIVE_INFINITY),
      least,
    );
  }
  const level = await load({ width: 300 });
  let asked = 0;
  assert.equal(level.cheapestPath(0, level.links(0)[0], () => ++asked).length, 2);
  assert.ok(asked <= 2);
  for (const bad of [-1, Number.NaN, undefined, "1"])
    assert.throws(() => level.cheapestPath(0, 9, () => bad), /cost\(0, \d+\) is/);
  assert.throws(() => level.cheapestPath(0, 9), /cost function/);
  assert.deepEqual([level.cheapestPath(0, 9, () => 1), level.cheapestPath(0, -1, () => 1)], [level.path(0, 9), null]);
});

test("a route is checked as the command line checks it", async () => {
  const seen = new Set();
  for (const spec of [{ keys: 2 }, { shape: "hex", braid: 1 }, { floors: 2, weave: 1 }]) {
    const level = await load({ width: 6, seed: 3, ...spec });
    const [right, direct] = [level.solution(), level.path(level.start, level.goals[0])];
    const routes = [
      right,
      direct,
      [...right.slice(0, 2), ...right],
      right.slice(1),
      right.slice(0, 3),
      right.with(2, 999),
      [],
    ];
    write("answers.jsonl", routes.map((answer) => JSON.stringify({ answer })).join("\n"));
    const args = ["check", level.code, join(folder, "answers.jsonl"), "--each-line", "--json"];
    const lines = spawnSync(join(root, "dist/maze"), args, { encoding: "utf8" }).stdout.trim().split("\n");
    const wanted = lines.map(JSON.parse).map(({ verdict, moves, fewestMoves }) => ({ verdict, moves, fewestMoves }));
    assert.deepEqual(
      routes.map((route) => level.check(route)),
      wanted,
    );
    for (const { verdict } of wanted) seen.add(verdict);
    assert.equal(level.check([level.start, null]).verdict, "wall");
    assert.throws(() => level.check(["R"]), /number/);
  }
  assert.equal(seen.size, 7);
});

test("it gives Go's answers to the shared questions", async () => {
  const numbers = (text) => text.split(" ").filter(Boolean).map(Number);
  const plain = {
    walls: (walls) => walls.map((wall) => [wall.radius, wall.points]),
    stats: (s) => [s.passages, s.loops, s.components, s.solutionLength, s.effort, s.level],
    distancesFrom: (distances) => [...distances],
  };
  let level;
  for (const [call, given, want] of table("testdata/questions.tsv")) {
    const [from, to, seed] = numbers(given);
    const ask = () =>
      call === "cheapestPath" ? level[call](from, to, roughGround(seed)) : level[call](...numbers(given));
    if (call === "load") level = await load(given);
    else if (call === "asTiles") level = level.asTiles();
    else if (want === "refused") assert.throws(ask);
    else {
      const got = [plain[call]?.(ask()) ?? ask() ?? []].flat(4).map((number) => Number(Number(number).toFixed(4)));
      assert.deepEqual(got, numbers(want), `${call} ${given}`);
    }
  }
});

test("an edited level loses its code, and is saved for load and the command line", async () => {
  const level = await load({ shape: "hex", width: 12, mask: "heart", seed: 4 });
  assert.equal(level.svg({ solution: true }), command("convert", level.code, "--format", "svg", "--solution"));
  const [a, b] = level.path(level.start, level.goals[0]);
  level.close(a, b);
  level.setEnds(b, ...level.goals);
  write("level.json", JSON.stringify(level));
  const { cells, components, solutionLength } = mazeJSON("stats", join(folder, "level.json"), "--json");
  assert.deepEqual(
    [level.code, components, cells, solutionLength],
    ["", 2, level.stats().cells, level.path(b, level.goals[0]).length],
  );
  for (const saved of [
    JSON.stringify(level),
    `\ufeff${JSON.stringify(level, null, 2)}\r\n`,
    Buffer.from(JSON.stringify(level)),
    level.toJSON(),
    level,
  ]) {
    const back = await load(saved);
    assert.deepEqual(back.toJSON(), level.toJSON());
    back.open(a, b);
    assert.equal(level.path(a, b), null);
  }
});

test("a generated maze is taken as it is passed", async () => {
  const maze = await generate({ width: 9, mask: "heart", seed: 2 });
  const level = await load(maze.code);
  assert.deepEqual((await load(JSON.stringify(maze))).toJSON(), level.toJSON());
  const [start, goal] = level.deadEnds();
  assert.deepEqual((await solve({ ...maze, start, goals: [goal] })).cells, level.path(start, goal));
  const closed = { ...maze, cells: new Uint8Array(maze.cells.length) };
  assert.equal((await load(JSON.stringify(closed))).stats().components, level.stats().cells);
  await assert.rejects(solve(closed), /no route/);
  await assert.rejects(steps(closed), /no steps/);
  await assert.rejects(solve({ ...maze, start: 0 }), /masked/);
  await assert.rejects(solve({ ...maze, cells: maze.cells.with(start, 15) }), /cell \d+/);
  await assert.rejects(solve({ ...maze, cells: [...maze.cells].with(start, 300) }), /300/);
  await assert.rejects(solve({ ...maze, cells: [1] }), /1 values/);
  await assert.rejects(solve({ ...maze, width: 3 }), /cells/);
  await assert.rejects(solve({ ...maze, seed: 3 }), /another seed/);
  assert.equal((await generate({ ...maze, seed: 2, title: "mine" })).code, maze.code);
});

test("bad arguments are refused, and the level lives on", async () => {
  const level = await blank({ width: 3, height: 1 });
  for (const cell of [-1, 3, 0.5, Number.NaN, null]) {
    assert.deepEqual([level.links(cell), level.path(0, cell), level.visible(0, cell)], [[], null, false]);
    assert.throws(() => level.open(0, cell));
    assert.throws(() => level.setEnds(0, cell));
  }
  assert.throws(() => level.slide(0, 0, 1, 1), /got undefined/);
  assert.throws(() => level.path("0", 1), /the string "0"/);
  assert.throws(() => level.path(0, level.goals), /an array/);
  await assert.rejects(load(findLevel(1)), /await/);
  assert.throws(() => level.svg({ size: 3 }), /no option "size"/);
  assert.throws(() => level.svg({ cellSize: 0 }), /"0"/);
  for (const source of [null, 7, "{", "{}", { version: 9 }, { width: 3000 }]) await assert.rejects(load(source));
  await assert.rejects(blank({ width: 3, seed: 1 }), /no field "seed"/);
  level.open(1, 0);
  assert.deepEqual(
    [level.path(0, 1), level.path(0, 2), level.linked(0, 1), level.linked(1, 2)],
    [[0, 1], null, true, false],
  );
});

test("findLevel reaches each difficulty, and keeps what is given", async () => {
  for (const wanted of [1, 4, 7]) {
    const level = await load(await findLevel(wanted, { shape: "hex", seed: wanted }));
    assert.deepEqual([level.stats().level, level.shape], [wanted, "hex"]);
  }
  await assert.rejects(findLevel(9, { width: 4 }), /level/);
  await assert.rejects(findLevel(11), /1 to 10/);
});

test("the engine lets go of a level that is collected", () => {
  write(
    "collect.js",
    `const register = FinalizationRegistry.prototype.register;
    FinalizationRegistry.prototype.register = function (level, free) {
      register.call(this, level, () => console.log("freed", free().length));
    };
    await (await import("${name}")).load({ width: 3 });
    for (let i = 0; i < 5; i++) await new Promise((done) => setTimeout(done)).then(gc);`,
  );
  assert.equal(run("node", "--expose-gc", "collect.js"), "freed 0\n");
});

test("it gives rooms, keys, crossings and stairs, and keeps them when saved", async () => {
  const dungeon = await load(JSON.stringify(await load({ width: 18, height: 14, rooms: 4, keys: 2, seed: 7 })));
  const { rooms, keys, start, goals } = dungeon;
  assert.deepEqual({ rooms, keys }, (({ rooms, keys }) => ({ rooms, keys }))(written(dungeon.code)));
  assert.ok(dungeon.doorways().length >= 4 && dungeon.doorways().every(([a, b]) => dungeon.linked(a, b)));
  assert.deepEqual(
    [[], [0], [0, 1]].map((held) => dungeon.locked(held).path(start, goals[0]) !== null),
    [false, false, true],
  );
  assert.equal(dungeon.solution().length, mazeJSON("stats", dungeon.code, "--json").solutionLength);

  const tower = await load(JSON.stringify(await load({ width: 8, height: 8, floors: 3, weave: 1, seed: 7 })));
  assert.deepEqual([tower.floorOrigins.length, tower.floor(tower.goals[0])], [3, 2]);
  assert.deepEqual(tower.stairs, written(tower.code).stairs);
  assert.ok(tower.crossings.length > 3);
  for (const pair of [...tower.stairs, ...tower.crossings.map(({ under }) => under)])
    assert.deepEqual(tower.path(...pair), pair);
  assert.equal(tower.walls().filter(({ rail }) => rail).length, 2 * tower.crossings.length);
});

test("a level in tiles has sight, digging and places for monsters, and is saved", async () => {
  const cells = await load({
    width: 20,
    height: 14,
    rooms: 5,
    corridors: "straight",
    roomSize: [3, 4],
    keys: 2,
    floors: 2,
  });
  assert.match(cells.code, /-o5-k2-f2-hstraight-z3x4-/);
  assert.deepEqual(cells.toJSON().doorways, cells.doorways());
  const level = cells.asTiles();
  assert.deepEqual([level.width, level.height, level.floors, level.start], [41, 29, 2, cells.tileOf(cells.start)]);
  assert.deepEqual([cells.cellOf(level.goals[0]), cells.tileOf(-1), cells.cellOf(1e6)], [cells.goals[0], null, null]);
  const [[lower, upper]] = level.stairs;
  const [firstKey, secondKey] = level.keys.map(({ cell }) => cell);
  assert.deepEqual(
    [lower, upper, level.start, null].map((tile) => level.stairFrom(tile)),
    [upper, lower, null, null],
  );
  assert.deepEqual(
    [firstKey, secondKey, level.start, null].map((tile) => level.keyAt(tile)),
    [0, 1, null, null],
  );
  const [near, door] = level.keys[0].door;
  const sees = (held) => [door, 2 * door - near].map((tile) => level.locked(held).fieldOfView(near, 8).includes(tile));
  assert.deepEqual([...sees([]), ...sees([0])], [true, false, true, true]);
  for (const stray of [2, -1, 0.5]) assert.throws(() => level.locked([0, stray]), /there is no key .*0 to 1/);
  assert.throws(() => level.locked(level.keys), /indexes of keys/);
  assert.throws(() => level.locked(0), /as a list, such as \[0\]/);
  assert.throws(() => level.locked([]).locked([0]), /this level has none/);
  assert.throws(() => level.fieldOfView(near), /numbers in fieldOfView/);

  const places = level.scatter(10, "monsters");
  assert.ok(new Set(places).size === 10 && places.every((tile) => level.path(level.start, tile)));
  assert.deepEqual([level.scatter(3, "monsters"), level.scatter(0)], [places.slice(0, 3), []]);
  assert.throws(() => level.scatter(1.5), /whole number/);

  const [x, y] = level.point(level.start);
  for (let to = x - 1; to >= 0; to--) level.open(level.cell(to + 1, y), level.cell(to, y));
  const again = await load(JSON.stringify(level));
  for (const each of [level, again]) assert.equal(each.path(each.start, each.cell(0, y)).length, x + 1);
  assert.deepEqual(again.fieldOfView(again.start, 30), level.fieldOfView(level.start, 30));
  assert.throws(() => level.close(level.start + 1, level.start), /is an end/);
  await assert.rejects(async () => (await load({ width: 4, shape: "hex" })).asTiles(), /no square tiles/);
});

test("quick calls outlast collections and a memory that grows", async () => {
  const level = await load({ width: 30, cave: true });
  const ask = () => [level.fieldOfView(level.start, 6), level.slide(...level.centre(level.start), 2, 1, 0.2)];
  const first = ask();
  for (let i = 0; i < 3000; i++) {
    if (i % 1000 === 0) await load({ width: 300 + i / 4, algorithm: "binary-tree" });
    assert.deepEqual(ask(), first);
  }
});

test("a world is Go's, by window and by cell", async () => {
  for (const [code, ...rest] of table("testdata/frozen/worlds.tsv")) {
    const [x, y, width, height] = rest.map(Number);
    const world = await loadWorld(code);
    const { cells } = world.window(x, y, width, height);
    assert.equal(createHash("sha256").update(cells).digest("hex").slice(0, 16), rest[4], code);
    assert.deepEqual(
      cells.map((_, cell) => world.sides(x + (cell % width), y + Math.floor(cell / width))),
      cells,
    );
  }
});

test("a world's window lists its exits, and is a closed level", async () => {
  const world = await loadWorld({ seed: 7, braid: 0.25 });
  assert.equal((await loadWorld(JSON.parse(JSON.stringify(world)))).code, "w1-7-b0p25-qz1v");
  assert.deepEqual(world.links(-1e15, 3), [[-1e15 - 1, 3]]);
  const window = world.window(-8, -5, 16, 10);
  const flags = ["world", world.code, "--at=-8,-5", "--format", "json"];
  assert.deepEqual(window.exits, mazeJSON(...flags, "-o", join(folder, "window.json"), "--exits", "-").exits);
  assert.deepEqual(JSON.parse(JSON.stringify(window.level())), mazeJSON(...flags));
  for (const place of [[0.5, 0], [2 ** 53, 0], [0, Number.NaN], ["1", 0], [1]])
    assert.throws(() => world.sides(...place), /number/);
  assert.throws(() => world.window(0, 0, 0), /size/);
  await assert.rejects(loadWorld({ seed: 1, width: 5 }), /width/);
  await assert.rejects(loadWorld("m1-dfs-10x14-7-mqhy"), /maze with edges.*w1-/);
  await assert.rejects(loadWorld({ seed: world.code }), /not a seed/);
  await assert.rejects(loadWorld(), /seed: 7/);
  await assert.rejects(load(world.code), /loadWorld/);
  await assert.rejects(load(window), /level\(\)/);
  assert.throws(() => world.sides(1n, 2n), /bigint 1n/);
});
