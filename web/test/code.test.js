// A pupil's own code: in Learn, in Compare, in links and in the sandbox.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { download, host, mazeJSON, phone, press, readBoard, search, settled, start } from "./harness.js";
import { answerProbes, packed, probedFiles, probes, probingCarver } from "./probes.js";

const open = await start(after, { reducedMotion: "reduce" });
const view = "?seed=7&mode=learn&view=code";

const text = (page, selector) => page.locator(selector).first().textContent();
const verdict = (page) => text(page, ".verdict");
const source = (page) => page.inputValue("[name=program]");

async function choose(page, name, value) {
  await page.locator(`[name=${name}]:visible`).first().selectOption(value);
  await settled(page);
}

async function run(page, code) {
  await page.fill("[name=program]", code);
  await press(page, "Run");
  await settled(page);
  return verdict(page);
}

async function follow(page, name) {
  await page.getByRole("link", { name, exact: true }).first().click();
  await settled(page);
}

/** The command line's figures for the maze that Export gives. */
async function exported(page) {
  await press(page, "Export");
  await page.locator("dialog [name=as]").selectOption("json");
  const stats = mazeJSON("stats", await download(page, "Download"), "--json");
  await page.keyboard.press("Escape");
  return stats;
}

test("each example works on each shape, and each gap gets a verdict that points at it", async (t) => {
  const page = await open(t, view);
  const wanted = {
    dfs: /A perfect maze/,
    kruskal: /A perfect maze/,
    wilson: /A perfect maze/,
    bfs: /A shortest route/,
    "dfs-gap": /never reached: 1, 2/,
    "kruskal-gap": /never reached: 1, 2/,
    "wilson-gap": /closed a loop|that of seed \d+ is not: \d+ loops?\./,
    "bfs-gap": /returned no route.*never marked: 1, 2/,
    "kruskal-bug": /closed a loop.*Yet before it they were marked #\d+ and #\d+/,
    "wilson-naive": /A perfect maze/,
    empty: /never reached/,
  };
  const offered = await page.locator("[name=example] optgroup option").evaluateAll((all) => all.map((it) => it.value));
  assert.deepEqual(offered, Object.keys(wanted));
  for (const shape of ["square", "hex", "triangle", "circle"]) {
    await choose(page, "shape", shape);
    for (const [id, pattern] of Object.entries(wanted)) {
      await choose(page, "example", id);
      assert.match(await verdict(page), pattern, `${id} on ${shape}`);
      assert.ok((await source(page)).split("\n").length <= 28);
    }
    await choose(page, "example", "kruskal");
    const stats = await exported(page);
    assert.deepEqual([stats.shape, stats.perfect], [shape, true]);
  }
});

test("a loop and the cells left out are found where they are, and steps go both ways", async (t) => {
  const page = await open(t, `${view}&side=3`);
  const found = await run(
    page,
    `function* carve(maze) {
  maze.open(0, 1); yield;
  maze.open(1, 4); console.log(new Set([1, 2])); yield "hello <b>";
  maze.open(0, 1);
  maze.open(4, 3); yield 3;
  maze.open(3, 0); yield;
  maze.open(1, 2); maze.open(7, 8);
}`,
  );
  assert.match(found, /Step 5 closed a loop: 3 and 0 were joined already\..*never reached: 5, 6, 7, 8\./);
  const state = async () => [
    await text(page, ".steps"),
    (await readBoard(page.locator(".board"), 3, 3)).map(({ open }) => open).join(""),
    await text(page, ".doing"),
  ];
  await page.getByRole("button", { name: /closed a loop/ }).click();
  assert.deepEqual(await state(), ["Step 5 / 7", "320100000", "It opens the wall between 3 and 0."]);
  assert.equal(await text(page, ".editor .current"), "  maze.open(3, 0); yield;");
  assert.equal(search(page).get("step"), "5");
  await press(page, "Step back");
  await press(page, "Step back");
  assert.deepEqual(await state(), ["Step 3 / 7", "120000000", "The wall between 0 and 1 is open already."]);
  await press(page, "Step back");
  assert.equal(await text(page, ".doing"), "It opens the wall between 1 and 4. [1,2] · hello <b>");
  await page.getByRole("button", { name: /never reached/ }).click();
  assert.deepEqual((await state()).slice(0, 2), ["Step 7 / 7", "330100010"]);
});

test("the wrong Kruskal is mended by one word, and a bug that hides on this seed is found on another", async (t) => {
  const page = await open(t, view, { device: phone });
  await choose(page, "example", "kruskal-bug");
  const mended = (await source(page)).replace("of [a, b])", "of small)");
  assert.match(await run(page, mended), /A perfect maze: 24 passages join all 25 cells/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  const rarely = await run(page, mended.replace("{\n", "{\n  if (maze.random(40) === 0) return;\n"));
  const [, seed] = /perfect, but that of seed (\d+) is not: 24 cells never reached/.exec(rarely);
  await page.locator(".verdict button").click();
  await settled(page);
  assert.match(await verdict(page), /never reached/);
  assert.equal(await page.inputValue("[name=seed]"), seed);
});

test("an error shows its line, and an endless loop leaves the page alive", async (t) => {
  const page = await open(t, view);
  const carver = (body) => `function* carve(maze) {\n  yield;\n${body}\n}`;
  for (const [code, pattern] of [
    [carver("  nope();"), /Line 3: ReferenceError: nope/],
    [carver("  let x = ;"), /Line 3: SyntaxError/],
    [`${carver("")}\n}\n// end`, /Line 5: SyntaxError: Unexpected token '}'/],
    [carver("  if (1) {"), /Line 4: SyntaxError: Unexpected end/],
    [
      `function f(m) {\n  m.open(0, 7);\n}\n${carver("f(maze)")}`,
      /Line 2: maze.open\(0, 7\): those cells are not neighbours/,
    ],
    [carver("  maze.neighbours([1, 2]);"), /Line 3: maze.neighbours\(\[1,2\]\) was given something that is no cell/],
    [carver("  maze.pick([]);"), /Line 3: maze.pick\(\[\]\)/],
    [carver('  maze.mark(0, "<i>");'), /Line 3: maze.mark\(0, "<i>"\).*mint/],
    [carver("  const f = () => f(); f();"), /Line 3: RangeError/],
    ["function carve(maze) {\n  yield 1;\n}", /Line 2: .*check the \*/],
    [carver("  for (const cell in maze.cells) maze.mark(cell);"), /Line 3: .*use for…of/],
    ["function dig() {}", /needs a function\* carve/],
    ["async function* carve() {}", /Leave out “async”/],
    ["function* solve(maze) { maze.open(0, 1) }", /Line 1: .*a solver cannot open walls/],
    ["function* solve() { return [0, 24] }", /Move 1 of the route goes from 0 to 24, and no passage does/],
    ["function* solve() { return [1] }", /begins at 1, and the start is 0/],
    ["function* solve() { return [0, -5] }", /goes from 0 to -5/],
    [carver("  while (true) { maze.mark(0, 1); yield; }"), /Line 3: It took far more steps/],
    [carver("  while (true) maze.neighbours(0);"), /Line 3: It ran for too long/],
    [
      carver("  postMessage({ events: Int32Array.of(0, 0, 24, 0, 3, 0, 0, 0), texts: [] });"),
      /is no run on this board/,
    ],
  ]) {
    assert.match(await run(page, code), pattern, code);
  }
  await page.fill("[name=program]", carver("  while (true);"));
  await press(page, "Run");
  const frames = await page.evaluate(async () => {
    let count = 0;
    for (; document.querySelector("main").ariaBusy === "true"; count++) await new Promise(requestAnimationFrame);
    return count;
  });
  assert.ok(frames > 5);
  assert.match(await verdict(page), /ran for too long/);
  await choose(page, "example", "dfs");
  assert.match(await verdict(page), /A perfect maze/);
  await page.fill("[name=program]", "// another");
  await choose(page, "example", "0");
  assert.match(await source(page), /while \(true\);/);
});

test("code survives a reload and other views, and from a link it waits for Run", async (t) => {
  const page = await open(t, view);
  await page.fill("[name=program]", "function* carve(maze) {");
  await page.keyboard.type("\nthrow '달렸다';\n}");
  const code = "function* carve(maze) {\n  throw '달렸다';\n}";
  assert.match(await verdict(page), /code has changed/);
  await follow(page, "Edit");
  await press(page, "New maze");
  await settled(page);
  await follow(page, "Code");
  await page.waitForURL(/view=code.*#program=[\w-]+&file=/);
  await page.reload();
  await settled(page);
  assert.equal(await source(page), code);
  const other = await open(t, "", { url: page.url() });
  await choose(other, "shape", "hex");
  await press(other, "Replay");
  await follow(other, "Compare it");
  await press(other, "Run 1,000");
  await other.locator(".histograms").first().waitFor();
  assert.match(await text(other, ".mine"), /has not run/);
  await follow(other, "See the code");
  assert.match(await verdict(other), /has not run/);
  assert.equal(other.frames().length, 1);
  await press(other, "Run");
  await settled(other);
  assert.match(await verdict(other), /달렸다/);
  // So many keys outrun the writes to the history.
  await other.fill("[name=program]", "");
  await other.keyboard.type(`// ${"x".repeat(60)} end`);
  // The last write then comes while the reload is under way.
  await other.route(other.url().split("#")[0], (route) => setTimeout(() => route.continue(), 700), { times: 1 });
  await other.reload();
  await settled(other);
  assert.match(await source(other), /x{60} end$/);
  const damaged = await open(t, `${view}#program=%`);
  assert.match(await text(damaged, ".notice"), /code in this link is damaged/);
});

test("a stored link gives the same maze for ever", async (t) => {
  const code = `function* carve(maze) {
  for (const cell of maze.shuffle(maze.cells).filter(Boolean))
    maze.open(cell, maze.pick(maze.neighbours(cell).filter((next) => next < cell)));
}`;
  const page = await open(t, `${view}&side=4#program=${packed(code)}`);
  await press(page, "Run");
  await settled(page);
  assert.equal((await readBoard(page.locator(".board"), 4, 4)).map(({ open }) => open).join(""), "3132320021301010");
});

test("the code can reach neither the network, the page nor its storage", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "maze-"));
  for (const name of [...probedFiles, "index.html"]) writeFileSync(join(folder, name), "");
  const own = await host(folder, { "Access-Control-Allow-Origin": "*" });
  t.after(() => {
    own.stop();
    rmSync(folder, { recursive: true });
  });
  const page = await open(t, view);
  page.removeAllListeners("console");
  await page.evaluate(answerProbes);
  for (const url of [own.url, new URL(".", page.url()).href]) {
    assert.match(await run(page, probingCarver(url)), /ways out: \[\]/);
  }
  assert.deepEqual(own.asked, []);
  assert.deepEqual(await page.evaluate(async () => [await indexedDB.databases(), await caches.has("probe")]), [
    [],
    false,
  ]);

  // In an ordinary worker the same probes do get out.
  await page.goto(own.url);
  await page.evaluate(answerProbes);
  const ways = await page.evaluate(
    (script) =>
      new Promise((done) => (new Worker(URL.createObjectURL(new Blob([script]))).onmessage = ({ data }) => done(data))),
    `${probes(own.url)}.then(postMessage)`,
  );
  assert.equal(ways, "fetch,xhr,importScripts,import,indexedDB,caches,channel");
  assert.ok(own.asked.includes("events") && own.asked.includes("socket"));
});

test("Mine is a board in Compare, where a naive Wilson is caught and the true one is not", async (t) => {
  const page = await open(t, `${view}&size=6&mask=diamond&keys=1`);
  for (const [id, fairness] of [
    ["wilson-naive", /Mine made 15 of the 15.*Not fair/],
    ["wilson", /Mine made 15 of the 15.* Fair: all inside/],
    ["kruskal-bug", /Mine made.*some were not perfect/],
  ]) {
    await choose(page, "example", id);
    await follow(page, "Compare it");
    await press(page, "Is it fair?");
    await page.locator(".summary").waitFor();
    assert.match(await text(page, ".summary li"), fairness);
    await follow(page, "See the code");
  }
  await choose(page, "example", "kruskal");
  await follow(page, "Compare it");
  assert.match(await text(page, ".mine"), /a perfect maze.*and no other setting/);
  const { deadEnds, solutionLength, perfect, cells } = await exported(page);
  assert.equal(await text(page, ".cards .numbers"), `Dead ends ${deadEnds} · Length ${solutionLength}`);
  const ours = await page.locator(".cards .card").nth(1).getAttribute("data-code");
  assert.deepEqual([perfect, cells], [true, mazeJSON("stats", ours, "--json").cells]);

  // Two Kruskals differ by chance alone: the deviation of a mean of 1,000 is under 0.1.
  await press(page, "Run 1,000");
  await page.getByText("1,000 mazes from each").waitFor();
  const means = (await page.locator(".histograms").first().locator("b").allTextContents()).map(Number);
  assert.ok(Math.abs(means[0] - means[1]) < 0.5, `${means}`);

  await follow(page, "Play");
  assert.equal(mazeJSON("stats", page.url(), "--json").deadEnds, deadEnds);
  await follow(page, "Compare");
  await choose(page, "algorithm", "prim");
  assert.deepEqual([search(page).has("mine"), await page.locator(".mine").isVisible()], [false, false]);
  await choose(page, "algorithm", "mine");
  assert.equal(await text(page, ".cards .numbers"), `Dead ends ${deadEnds} · Length ${solutionLength}`);
});
