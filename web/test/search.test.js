import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";
import { blank, load } from "../../dist/npm/index.js";
import { countColours, frames, maze, phone, press, root, search, settled, start } from "./harness.js";
import { model } from "./search-model.js";

const open = await start(after, { reducedMotion: "reduce" });
const lesson = "?seed=7&mode=learn&view=search";
const methods = ["bfs", "dfs", "dijkstra", "greedy", "astar"];

/** A board for the model, from a level and the lesson's lists. */
function boardOf(level, { walls = "", mud = "", from = level.start, to = level.goals.join() }) {
  const numbers = (list, separator = ",") => (list ? list.split(separator).map(Number) : []);
  for (const [a, b] of walls ? walls.split(",").map((pair) => numbers(pair, "-")) : [])
    level[level.linked(a, b) ? "close" : "open"](a, b);
  const gap = (cell, goal) => {
    const [[x0, y0], [x1, y1]] = [level.point(cell), level.point(goal)];
    const [down, slant] = [y1 - y0, x1 - (y1 >> 1) - (x0 - (y0 >> 1))];
    return level.shape === "hex"
      ? (Math.abs(slant) + Math.abs(down) + Math.abs(slant + down)) / 2
      : Math.abs(x1 - x0) + Math.abs(down);
  };
  const goals = numbers(to);
  const estimate = (cell) => Math.min(...goals.map((goal) => gap(cell, goal)));
  return {
    cells: level.length,
    start: Number(from),
    goals,
    mud: numbers(mud),
    keys: level.keys,
    links: (cell) => level.links(cell),
    estimate,
  };
}

async function field(edits) {
  const level = await blank({ width: 8, height: 6 });
  for (let cell = 0; cell < 48; cell++) for (const next of level.neighbours(cell)) level.open(cell, next);
  return boardOf(level, edits);
}

const queryOf = (edits) =>
  Object.entries(edits)
    .map(([name, value]) => `&lesson.${name}=${value}`)
    .join("");

// Links name the prepared boards, so these must stay as they are.
const prepared = {
  mud: await field({ from: "16", to: "23", mud: "11,12,13,19,20,21,27,28,29,35,36,37" }),
  trap: await field({ from: "16", to: "23", walls: "2-10,3-11,4-12,5-13,13-14,21-22,29-30,34-42,36-44,37-38,37-45" }),
  fewer: await field({ from: "26", to: "23", mud: "20,21,28,29,37", walls: "22-23,30-31" }),
  perfect: boardOf(await load({ width: 8, height: 6, seed: 7 }), {}),
  field: await field({ from: "17", to: "30" }),
};

/** Runs in the page: what it says at this step. */
function lessonState() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const texts = (selector) => all(selector).map((each) => each.textContent);
  return {
    sentence: texts(".sentence p")[0],
    labels: window.labels,
    line: texts(".pseudocode [aria-current]").join(),
    memory: all(".heap").length
      ? all(".heap g").map((node) =>
          [...node.children]
            .slice(1)
            .map((text) => text.textContent)
            .join(": "),
        )
      : texts(".chips li"),
    more: Number(/\d+/.exec(texts(".memory .more")[0] ?? "0")),
    results: all(".outcomes tr")
      .slice(1)
      .map((row) => [...row.querySelectorAll("td")].map((cell) => cell.textContent)),
  };
}

function stateAfterEach(page, key, presses) {
  const step = `dispatchEvent(new KeyboardEvent("keydown", { key: "${key}" }))`;
  return page.evaluate(`Array.from({ length: ${presses} }, () => (${step}, (${lessonState})()))`);
}

async function pick(page, name, value) {
  await page.selectOption(`[name=${name}]`, value);
  await settled(page);
}

const resultsOn = (board) => methods.map((method) => model(board, method).result.map(String));
const priorityOf = (entry) => Number(entry.split(" ").at(-1));

/** Runs in the page. It keeps the texts that were drawn since a canvas was last cleared. */
function recordLabels() {
  const { prototype } = CanvasRenderingContext2D;
  const { clearRect, fillText } = prototype;
  prototype.clearRect = function (...args) {
    window.labels = [];
    clearRect.apply(this, args);
  };
  prototype.fillText = function (...args) {
    window.labels.push(args[0]);
    fillText.apply(this, args);
  };
}

async function checkEveryStep(t, query, board) {
  const page = await open(t, `${lesson}&step=0${query}`, { before: (fresh) => fresh.addInitScript(recordLabels) });
  const seen = new Set();
  for (const method of methods) {
    await pick(page, "method", method);
    const { steps } = model(board, method);
    assert.equal(await page.locator(".steps").textContent(), `Step 0 / ${steps.length}`);
    const states = await stateAfterEach(page, "ArrowRight", steps.length);
    for (const [i, { sentence, line, memory, more, labels }] of states.entries()) {
      const [want, why] = [steps[i], `${method}, step ${i + 1}`];
      seen.add(want.line);
      assert.equal(sentence, want.sentence, why);
      assert.ok(line.includes(want.line), `${why}: ${line}`);
      assert.deepEqual(
        labels,
        Array.from({ length: board.cells }, (_, cell) => want.labels.get(cell) ?? String(cell + 1)).flat(),
        why,
      );
      if (i === steps.length - 1) break;
      assert.equal(memory.length + more, want.open.length, why);
      if (method === "bfs") assert.deepEqual(memory, want.open.slice(0, 40), why);
      else if (method === "dfs") assert.deepEqual(memory, want.open.slice(-40), why);
      else {
        assert.equal(new Set(memory.filter((entry) => want.open.includes(entry))).size, memory.length, why);
        assert.ok(
          memory.every((entry, at) => !at || priorityOf(memory[(at - 1) >> 1]) <= priorityOf(entry)),
          why,
        );
        if (steps[i + 1].line === "take the cell")
          assert.ok(steps[i + 1].sentence.startsWith(`Cell ${memory[0].split(":")[0]} `), why);
      }
    }
    assert.deepEqual(states.at(-1).results, resultsOn(board));
    const back = await stateAfterEach(page, "ArrowLeft", 12);
    assert.deepEqual(back.reverse(), states.slice(-13, -1), `${method}, backwards`);
  }
  return seen;
}

for (const [name, spec, edits, mustShow] of [
  [
    "mud and loops",
    { algorithm: "kruskal", width: 7, height: 6, braid: 1, seed: 3 },
    { mud: "9,10,16,23,24,31,33,40", from: "7", walls: "8-9,14-15,15-22" },
    "update it",
  ],
  [
    "hexagons and two goals",
    { shape: "hex", width: 6, height: 5, braid: 1, seed: 2 },
    { mud: "7,8,14,20", to: "29,24" },
    "follow the arrows",
  ],
  ["keys", { width: 5, height: 5, keys: 2, braid: 0.3, seed: 4 }, { mud: "1,6" }, "pop it"],
  ["no route", { algorithm: "dfs", width: 4, height: 4, seed: 1 }, { walls: "" }, "not empty"],
]) {
  test(`every sentence, line and number agrees with the model: ${name}`, async (t) => {
    const level = await load(spec);
    if (name === "no route") edits.walls = level.solution().slice(-2).join("-");
    const query = queryOf({ board: level.code, ...edits });
    assert.ok((await checkEveryStep(t, query, boardOf(level, edits))).has(mustShow));
  });
}

test("Korean sentences have the numbers of the English ones", async (t) => {
  const page = await open(t, `${lesson}&step=0&lang=ko&lesson.board=fewer`);
  const numbers = (sentence) => sentence.match(/\d+/g).sort();
  for (const method of methods) {
    await pick(page, "method", method);
    const { steps } = model(prepared.fewer, method);
    for (const [i, { sentence, line }] of (await stateAfterEach(page, "ArrowRight", steps.length)).entries()) {
      assert.deepEqual(numbers(sentence), numbers(steps[i].sentence));
      assert.doesNotMatch(sentence + line, /[a-z]{2}/i);
    }
    await page.keyboard.press("ArrowLeft");
  }
});

test("each prepared board is as it was, and bears out its point", async (t) => {
  const page = await open(t, lesson);
  for (const [name, board] of Object.entries(prepared)) {
    await pick(page, "lesson-board", name);
    await press(page, "Skip to the end");
    assert.deepEqual((await page.evaluate(lessonState)).results, resultsOn(board), name);
    assert.equal((await page.locator(".point").textContent()) !== "", name !== "field");
  }
  const on = (name, method) => model(prepared[name], method);
  const wades = (method) => on("mud", method).route.some((cell) => prepared.mud.mud.includes(cell));
  assert.deepEqual([wades("bfs"), wades("dijkstra")], [true, false]);
  // Cell 22 is the bottom of the cup.
  assert.ok(on("trap", "greedy").steps.some(({ next }) => next === 21) && !on("trap", "greedy").route.includes(21));
  assert.ok(on("trap", "greedy").route.length > on("trap", "astar").route.length);
  const [[fewer, , cost], [more, , sameCost]] = [on("fewer", "astar").result, on("fewer", "dijkstra").result];
  assert.ok(cost === sameCost && 2 * fewer < more);
  assert.equal(new Set(methods.map((method) => on("perfect", method).route.join())).size, 1);
});

/** Drags the mouse through points of an 8×6 board, where a cell is one unit. */
async function drag(page, ...points) {
  await frames(page);
  const box = await page.locator(".search .board").boundingBox();
  const scale = Math.min(box.width / 8.25, box.height / 6.25);
  for (const [i, [x, y]] of points.entries()) {
    await page.mouse.move(box.x + box.width / 2 + (x - 4) * scale, box.y + box.height / 2 + (y - 3) * scale);
    if (i === 0) await page.mouse.down();
  }
  return async () => {
    await page.mouse.up();
    await settled(page);
  };
}

const stroke = async (page, ...points) => (await drag(page, ...points))();
const middle = (cell) => [(cell % 8) + 0.5, (cell >> 3) + 0.5];
const results = async (page) => (await page.evaluate(lessonState)).results;

test("mud, walls and ends are followed at once, go into the link, and come back with it", async (t) => {
  const page = await open(t, `${lesson}&lesson.board=field&lesson.method=astar`, { device: phone });
  const edits = { from: "17", to: "30", mud: "4,12,20,28,36" };
  const lift = await drag(page, middle(4), middle(36));
  await settled(page);
  assert.deepEqual(await results(page), resultsOn(await field(edits)), "before the finger is lifted");
  await lift();
  await stroke(page, middle(4));
  await stroke(page, middle(17), middle(8));
  await press(page, "Walls");
  // The star lies in a corner of its cell.
  await stroke(page, [6.16, 3.18], middle(47));
  await stroke(page, [4, 0.5]);
  const last = { mud: "12,20,28,36", walls: "3-4", from: "8" };
  for (const [name, value] of Object.entries(last)) assert.equal(search(page).get(`lesson.${name}`), value);
  const want = resultsOn(await field({ ...last, to: "47" }));
  assert.deepEqual(await results(page), want);
  const { "#9a6a3a": mud, "#ffb266": frontier } = await countColours(page.locator(".search .board"), [
    "#9a6a3a",
    "#ffb266",
  ]);
  assert.ok(mud > 0 && frontier > 0);
  assert.deepEqual(await results(await open(t, "", { url: page.url() })), want);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  await page.goBack();
  await settled(page);
  const earlier = resultsOn(await field({ ...last, walls: "", to: "47" }));
  assert.deepEqual(await results(page), earlier);
  await stroke(page, [1, 1.5]);
  assert.equal(search(page).get("lesson.walls"), "8-9");
  await page.keyboard.press("Control+z");
  await settled(page);
  assert.deepEqual([await results(page), search(page).get("lesson.walls")], [earlier, null]);
  await press(page, "Undo all changes");
  await settled(page);
  assert.deepEqual(await results(page), resultsOn(prepared.field));
});

for (const [seed, kind] of [
  "shape=triangle",
  "shape=circle",
  "shape=hex&mask=heart&size=9",
  "weave=1",
  "floors=2&weave=1&size=5",
  "keys=2",
  "rooms=2&trim=1&size=10",
].entries()) {
  test(`random strokes give a board that the engine takes, and a link that brings it back: ${kind}`, async (t) => {
    const size = kind.includes("size") ? "" : "&size=6";
    const page = await open(t, `${lesson}&lesson.board=current&lesson.method=astar&step=end&${kind}${size}`, {
      device: phone,
    });
    let state = 7919 * (seed + 1);
    const share = () => {
      state = (state * 48271) % 2147483647;
      return state / 2147483647;
    };
    for (const tool of ["Mud", "Walls"]) {
      await press(page, tool);
      const { x, y, width, height } = await page.locator(".search .board").boundingBox();
      for (let i = 0; i < 8; i++) {
        for (const act of ["down", "up"]) {
          await page.mouse.move(x + width * (0.15 + 0.7 * share()), y + height * (0.1 + 0.8 * share()));
          await page.mouse[act]();
        }
      }
      await settled(page);
    }
    const found = await results(page);
    assert.equal(await page.locator(".notice").textContent(), "");
    assert.equal(found[4][2], found[2][2], "A* costs what Dijkstra does");
    // The browser's address may lag behind.
    await page.evaluate(() => {
      navigator.clipboard.writeText = async (text) => Object.assign(window, { shared: text });
    });
    await press(page, "Share");
    const url = await page.evaluate(() => window.shared);
    assert.match(url, /lesson\.mud=.*lesson\.walls=/);
    assert.deepEqual(await results(await open(t, "", { url })), found);
  });
}

test("changes stay with their maze, are no part of its recipe, and silence a prepared board's point", async (t) => {
  const page = await open(t, `${lesson}&step=5`);
  const code = await page.locator(".search").getAttribute("data-code");
  await page.locator(".search .board").focus();
  for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await settled(page);
  assert.deepEqual(
    ["lesson.mud", "lesson.board", "step"].map((name) => search(page).get(name)),
    ["9", code, "5"],
  );
  assert.equal(JSON.parse(maze("convert", page.url(), "--format", "json")).code, code);
  await page.goto(page.url().replace("seed=7", "seed=8"));
  await page.locator(`.search[data-code="${code}"]`).waitFor();
  await pick(page, "lesson-board", "mud");
  assert.ok(await page.locator(".point").isVisible());
  await stroke(page, middle(20));
  assert.ok(!(await page.locator(".point").isVisible()));
});

test("a class guesses each next cell, and is told why a guess is wrong", async (t) => {
  for (const method of ["bfs", "dfs", "astar"]) {
    const page = await open(t, `${lesson}&lesson.board=trap&lesson.method=${method}&speed=20`);
    await press(page, "Which cell is next?");
    // After a right guess it plays on, and the next question soon takes the answer's place.
    await page.evaluate(() =>
      addEventListener("pointerdown", () => {
        window.answer = document.querySelector(".question").textContent;
      }),
    );
    const asked = model(prepared.trap, method).steps.flatMap(({ next }, step) =>
      next === undefined ? [] : [[step, next]],
    );
    for (const [i, [step, next]] of asked.slice(0, 7).entries()) {
      await page.getByText(`Step ${step} /`).waitFor();
      if (i === 1) {
        assert.equal(await page.locator(".heap").count(), 0);
        await stroke(page, middle(47));
        assert.match(await page.locator(".question").textContent(), /^Not 48: it .*1 of 2/);
        assert.ok((await countColours(page.locator(".search .board"), ["#ff5d5d"]))["#ff5d5d"] > 0);
      }
      await stroke(page, middle(next));
      assert.match(
        await page.evaluate(() => window.answer),
        new RegExp(`^Right: ${next + 1}\\..*${Math.max(i, 1)} of ${i + 1}`),
      );
    }
    assert.equal(search(page).get("lesson.mud"), null);
  }
});

test("a guess that loses only by a tie costs nothing, and depth-first says when it is stuck", async (t) => {
  const page = await open(t, `${lesson}&lesson.board=fewer&lesson.tool=guess`);
  await stroke(page, middle(27));
  assert.match(await page.locator(".question").textContent(), /^Nearly: 28 .* lower number\. $/);
  await stroke(page, middle(18));
  assert.match(await page.locator(".question").textContent(), /^Right: 19.*1 of 1/);
  const stuck = model(prepared.perfect, "dfs").steps.findIndex(({ line }) => line === "pop it");
  const deep = await open(t, `${lesson}&lesson.board=perfect&lesson.tool=guess&step=${stuck}`);
  await stroke(deep, middle(47));
  assert.match(await deep.locator(".question").textContent(), /no new neighbour/);
});

test("a bad value costs itself alone, and a file of tiles can be searched and dug", async (t) => {
  for (const [bad, message] of [
    ["method=nope", /"nope".*dijkstra/],
    ["board=<b>", /“<b>”.*mud, trap/],
    ["mud=1,48", /no cell 48/],
    ["walls=0-9", /share no wall/],
  ]) {
    const page = await open(t, `${lesson}&lesson.tool=walls&lesson.${bad}`);
    assert.match(await page.locator(".notice").textContent(), message);
    assert.equal(page.url().split("?")[1], `${lesson.slice(1)}&lesson.tool=walls`);
  }
  const file = deflateSync("########\n#S.#...#\n#..#.#.#\n#..#.#.#\n#....#G#\n########\n").toString("base64url");
  const page = await open(t, `${lesson}&step=999&lesson.tool=walls#file=${file}`);
  assert.equal((await results(page))[0][1], "14");
  await stroke(page, middle(37));
  assert.deepEqual([(await results(page))[0][1], search(page).get("lesson.walls")], ["8", "37"]);
  await page.getByRole("link", { name: "Compare" }).click();
  await page.locator(".cards .board").first().click();
  assert.equal(search(page).get("lesson.walls"), null);
  await page.getByRole("link", { name: "Back to my maze" }).click();
  assert.equal(search(page).get("lesson.walls"), "37");
});

test("the teachers' lesson takes 45 minutes, its links open, and its figures are those of its boards", async (t) => {
  const manual = readFileSync(join(root, "docs/teaching.md"), "utf8");
  const rows = [...manual.matchAll(/^\| (\d+) \| \[.*\]\(http:.*?(\?.*?)\)/gm)];
  assert.equal(
    rows.reduce((sum, [, minutes]) => sum + Number(minutes), 0),
    45,
  );
  const page = await open(t, "?seed=7");
  for (const [, , query] of rows) {
    await page.goto(new URL(query, page.url()).href);
    await settled(page);
    assert.deepEqual(
      [await page.locator(".notice").textContent(), (await page.locator(".board:visible").count()) > 0],
      ["", true],
      query,
    );
  }
  const [[, moves, cost], [, , least]] = ["bfs", "dijkstra"].map((method) => model(prepared.mud, method).result);
  assert.match(manual, new RegExp(`has ${moves} moves and costs ${cost}\\..*\\n.*costs ${least}\\.`));
});
