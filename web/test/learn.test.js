import assert from "node:assert/strict";
import { after, test } from "node:test";
import { cellsOfBoard, countColours, frames, maze, mazeJSON, phone, press, search, settled, start } from "./harness.js";

const open = await start(after);

/** Runs in the page. What it says and shows at this step. Cells are numbered from 0 here, and from 1 on the page. */
function lessonState(readCells) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  return {
    sentence: all(".sentence")[0].textContent,
    line: all(".pseudocode li").findIndex((line) => line.ariaCurrent),
    passages: Number(all(".counter b")[0].textContent),
    chips: all(".chips li").map((chip) => chip.textContent),
    loop: all(".chips .loop").map((chip) => chip.textContent),
    trees: all(".forest svg").map((tree) => [...tree.querySelectorAll("text")].map((text) => text.textContent)),
    cells: readCells(all(".learn .board")[0], [5, 5]),
  };
}

const readState = `(${lessonState})(${cellsOfBoard})`;

async function look(page) {
  await frames(page);
  return page.evaluate(readState);
}

/** The state after each press of a key. A step is drawn at once, so one call can take them all. */
async function lookAfterEach(page, key, presses) {
  const step = `dispatchEvent(new KeyboardEvent("keydown", { key: "${key}" }))`;
  return JSON.parse(
    await page.evaluate(`JSON.stringify(Array.from({ length: ${presses} }, () => (${step}, ${readState})))`),
  );
}

const joined = ({ cells }, a, b) => (cells[Math.min(a, b)].open & { 1: 1, 5: 2 }[Math.abs(a - b)]) > 0;
const named = (sentence) => sentence.match(/\d+/g).map((name) => name - 1);
const coloured = ({ cells }, wanted) => cells.flatMap(({ colour }, cell) => (colour === wanted ? [cell] : []));
const sorted = (cells) => [...cells].sort((a, b) => a - b);

function connected(state, from) {
  const seen = new Set([from]);
  for (const cell of seen) {
    for (const next of [cell - 5, cell - 1, cell + 1, cell + 5])
      if (state.cells[next] && joined(state, cell, next)) seen.add(next);
  }
  return sorted(seen);
}

const checks = {
  dfs(now, before) {
    const stack = now.chips.map((name) => name - 1);
    assert.deepEqual(sorted(stack), coloured(now, "#8fe3c8"));
    assert.ok(stack.slice(1).every((cell, i) => joined(now, stack[i], cell)));
    const [a, b] = named(now.sentence);
    if (/carve/.test(now.sentence))
      assert.ok(now.line === 3 && a === stack.at(-1) && joined(now, a, b) && !joined(before, a, b));
    if (/back up/.test(now.sentence)) assert.ok(now.line === 4 && b === stack.at(-1) && a === before.chips.at(-1) - 1);
  },
  kruskal(now, before) {
    const members = (tree) => sorted(tree.slice(0, -1).map((name) => name - 1));
    const setOf = ({ trees }, cell) => trees.find((tree) => members(tree).includes(cell)).at(-1);
    assert.equal(now.trees.length, 25 - now.passages);
    for (const tree of now.trees) assert.deepEqual(members(tree), connected(now, members(tree)[0]));
    const [a, b] = named(now.sentence);
    const sets = [...now.sentence.matchAll(/set ([A-Z])\b/g)].map((match) => match[1]);
    assert.deepEqual(sets, [...new Set([setOf(now, a), setOf(now, b)])]);
    const [kept, wereOne] = [/so it stays/.test(now.sentence), setOf(before, a) === setOf(before, b)];
    assert.deepEqual([kept, joined(now, a, b), now.line], wereOne ? [true, false, 4] : [false, true, 3]);
    const colours = now.trees.filter((tree) => tree.length > 2).map((tree) => now.cells[tree[0] - 1].colour);
    const channels = colours.map((colour) => colour.match(/\w\w/g).map((byte) => Number.parseInt(byte, 16)));
    for (const [i, one] of channels.entries()) {
      for (const other of channels.slice(i + 1))
        assert.ok(Math.hypot(...one.map((v, k) => v - other[k])) > 75, `${colours}`);
    }
  },
  wilson(now, before) {
    const inMaze = coloured(now, "#dfe8f7");
    const walk = now.chips.map((name) => name - 1).filter((cell) => !inMaze.includes(cell));
    assert.deepEqual(sorted(new Set(walk)), coloured(now, "#ff7eb6"));
    assert.equal(now.loop.length > 0, /makes a loop/.test(now.sentence));
    if (before.loop.length) assert.ok(now.line === 3 && now.sentence.includes(before.loop.join("→")));
  },
  "binary-tree"(now, before) {
    const [a, b] = named(now.sentence);
    assert.ok(joined(now, a, b) && !joined(before, a, b) && b - a === (/opens right/.test(now.sentence) ? 1 : 5));
  },
};

for (const [algorithm, check] of Object.entries(checks)) {
  test(`${algorithm}: words, memory and board agree at every step, forwards and backwards`, async (t) => {
    const page = await open(t, `?mode=learn&seed=7&algo=${algorithm}&step=0`, {
      viewport: { width: 900, height: 640 },
    });
    const steps = Number((await page.locator(".steps").textContent()).split("/")[1]);
    const history = [await look(page)];
    for (const now of await lookAfterEach(page, "ArrowRight", steps)) {
      assert.equal(
        now.passages,
        now.cells.reduce((sum, { open }) => sum + (open & 1) + (open >> 1), 0),
      );
      check(now, history.at(-1));
      history.push(now);
    }
    const { cells } = mazeJSON("new", "--algo", algorithm, "--size", "5", "--seed", "7", "--format", "json");
    assert.deepEqual(
      history.at(-1).cells.map(({ open }) => open),
      cells.map((sides) => sides & 3),
    );
    assert.match(await page.locator(".counter").textContent(), /24 = 25 cells − 1/);
    assert.deepEqual(await lookAfterEach(page, "ArrowLeft", steps), history.slice(0, -1).reverse());
  });
}

test("every algorithm has a sentence and a lit line for each step, in Korean", async (t) => {
  const page = await open(t, "?mode=learn&seed=3&lang=ko&side=4");
  for (const algorithm of await page
    .locator("[name=algorithm] option")
    .evaluateAll((all) => all.map(({ value }) => value))) {
    await page.locator("[name=algorithm]").selectOption(algorithm);
    await settled(page);
    const faults = await page.evaluate(() => {
      const [text, found] = [(selector) => document.querySelector(selector)?.textContent ?? "", []];
      for (let last; text(".steps") !== last; ) {
        last = text(".steps");
        dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
        const said = text(".sentence") + text(".pseudocode [aria-current]");
        if (!text(".pseudocode [aria-current]") || !/[가-힣]/.test(text(".sentence")) || /[a-z]|NaN/.test(said))
          found.push(said);
      }
      return found;
    });
    assert.deepEqual(faults, [], algorithm);
    assert.match(await page.locator(".counter").textContent(), /15 = 16칸 − 1/);
  }
});

test("a link opens on the same step, where a kept wall has its cross", async (t) => {
  const page = await open(t, "?mode=learn&seed=7&algo=kruskal&step=38");
  await press(page, "Step");
  await page.waitForURL(/step=39/);
  const again = await open(t, `?${search(page)}`);
  assert.deepEqual(await look(again), await look(page));
  assert.match((await look(again)).sentence, /already in set [A-Z]: this wall would close a loop, so it stays/);
  assert.ok((await countColours(again.locator(".board"), ["#ff5d5d"]))["#ff5d5d"] > 50);
  await again.getByRole("switch", { name: "Show the spanning tree" }).click();
  await again.waitForFunction(() => getComputedStyle(document.querySelector(".board canvas")).opacity < 0.1);
});

test("the solvers race to the figures of maze solve, and a wall follower that circles says so", async (t) => {
  const { code } = mazeJSON(
    "new",
    "--size",
    "15",
    "--seed",
    "1",
    "--braid",
    "1",
    "--ends",
    "centre",
    "--format",
    "json",
  );
  const page = await open(t, `?mode=learn&view=solve&code=${code}&step=30`);
  assert.ok((await countColours(page.locator(".lane .board").nth(2), ["#ffb266"]))["#ffb266"] > 0, "A* has open cells");
  await press(page, "Skip to the end");
  for (const [lane, method] of [
    [0, "bfs"],
    [1, "dfs"],
    [2, "astar"],
    [4, "dead-end-filling"],
  ]) {
    const { visited, moves } = JSON.parse(maze("solve", code, "--method", method, "--json"));
    assert.equal(
      await page.locator(".lane .numbers").nth(lane).textContent(),
      `Visited ${visited} · Length ${moves + 1}`,
    );
  }
  assert.match(await page.locator(".lane .status").nth(3).textContent(), /^Failed/);
});

test("the race can be run on another algorithm's maze", async (t) => {
  const page = await open(t, "?mode=learn&view=solve&seed=7");
  await page.getByLabel("Carved by").selectOption("prim");
  await page.getByText("Prim 10×14").waitFor();
});

test("in the race, breadth-first and A* visit a cell at every step, as depth-first can", async (t) => {
  const page = await open(t, "?mode=learn&view=solve&seed=7&step=12");
  const visited = await page.locator(".lane .numbers span:first-child b").allTextContents();
  assert.deepEqual(visited.slice(0, 3), ["12", "12", "12"]);
});

test("dead-end filling pays for its route, with loops too", async (t) => {
  for (const braid of [0, 1]) {
    const page = await open(t, `?seed=7&size=10&braid=${braid}&mode=learn&view=solve&step=9999`);
    const [visited, length, steps] = (await page.locator(".lane").last().textContent()).match(/\d+/g).map(Number);
    assert.ok(steps >= length && visited === steps, `${visited} visited, ${length} long, ${steps} steps`);
  }
});

test("the keys step whichever control was used last, and a list in use keeps its own", async (t) => {
  const step = async (page, key) => {
    await page.keyboard.press(key);
    await settled(page);
    return Number(search(page).get("step"));
  };
  for (const view of ["", "&view=solve"]) {
    const page = await open(t, `?seed=7&mode=learn${view}`);
    const list = page.locator("[name=algorithm]");
    await list.focus();
    await step(page, "ArrowDown");
    assert.equal(await list.inputValue(), "kruskal");
    await page.locator("[name=position]").click();
    const middle = Number(search(page).get("step"));
    assert.deepEqual([await step(page, "ArrowRight"), await step(page, "PageDown")], [middle + 1, middle + 2]);
    for (const [i, key] of ["ArrowLeft", "PageUp"].entries()) {
      await list.focus();
      assert.deepEqual([await step(page, key), await list.inputValue()], [middle + 1 - i, "kruskal"]);
    }
  }
});

test("stepping a lesson stays under Safari's 100 history calls in 30 seconds, and the address catches up", async (t) => {
  const before = async (page) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(10_000);
    await page.addInitScript(() => {
      const replace = history.replaceState.bind(history);
      window.calls = 0;
      history.replaceState = (...args) => ++window.calls && replace(...args);
    });
  };
  const page = await open(t, "?seed=7&mode=learn&algo=aldous-broder&side=8&step=0", { before });
  await page.evaluate(() => {
    const step = () => dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
    for (let i = 0; i < 300; i++) setTimeout(step, 100 * i);
  });
  await page.clock.runFor(30_000);
  assert.ok((await page.evaluate(() => window.calls)) < 100);
  await page.clock.runFor(600);
  await page.waitForURL(/step=300/);
});

test("five solvers show side by side at 1024 px, and a phone shows the memory above the playback bar", async (t) => {
  const race = await open(t, "?seed=7&mode=learn&view=solve&step=9", { viewport: { width: 1024, height: 768 } });
  const lesson = await open(t, "?seed=7&mode=learn&step=9", { device: phone });
  for (const [page, last] of [
    [race, ".lane:last-child"],
    [lesson, ".memory"],
  ]) {
    const [{ y, height }, bar] = [
      await page.locator(last).boundingBox(),
      await page.locator(".transport").boundingBox(),
    ];
    assert.ok(y + height <= bar.y, last);
  }
});
