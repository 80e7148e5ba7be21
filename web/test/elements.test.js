// The single script, in pages that are opened as files.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { load } from "../../dist/npm/index.js";
import { countColours, launch, mazeJSON, phone, press, root, serve, settled, walk } from "./harness.js";

const folder = mkdtempSync(join(tmpdir(), "maze-"));
cpSync(join(root, "dist/elements/maze-elements.js"), join(folder, "maze-elements.js"));
const [browser, server] = await Promise.all([launch(), serve()]);
after(async () => {
  await Promise.all([browser.close(), server.stop()]);
  rmSync(folder, { recursive: true });
});

async function visit(t, url, options) {
  const [page, faults] = [await browser.newPage({ locale: "en-US", reducedMotion: "reduce", ...options }), []];
  page.on("pageerror", (error) => faults.push(error.stack));
  t.after(() => page.close().then(() => assert.deepEqual(faults, [])));
  await page.addInitScript(() => {
    window.heard = { load: [], step: [], finish: [], error: [] };
    for (const [type, list] of Object.entries(window.heard))
      document.addEventListener(type, ({ detail }) => detail && list.push(detail), true);
  });
  await page.goto(url);
  return page;
}

function show(t, html, options) {
  writeFileSync(
    join(folder, "index.html"),
    `<!doctype html><meta name="viewport" content="width=device-width">${html}`,
  );
  return visit(t, pathToFileURL(join(folder, "index.html")).href, options);
}

const script = '<script src="maze-elements.js"></script>';

/** Waits for so many events of a type, and returns their details. */
async function heard(page, type, count = 1) {
  await page.waitForFunction(([type, count]) => window.heard[type].length >= count, [type, count]);
  return page.evaluate((type) => window.heard[type], type);
}

const stats = (...flags) => mazeJSON("stats", mazeJSON("new", ...flags, "--format", "json").code, "--json");

test("a comparison has the command line's mazes and figures, side by side at 390 px", async (t) => {
  const page = await show(
    t,
    `${script}<maze-compare lang="ko" algorithms="growing-tree, prim,wilson" bias="-1" size="9x12" seed="7" controls></maze-compare>`,
    phone,
  );
  await heard(page, "finish");
  const want = [["growing-tree", "--bias", "-1"], ["prim"], ["wilson"]].map((algo) =>
    stats("--algo", ...algo, "--size", "9x12", "--seed", "7"),
  );
  assert.deepEqual(await heard(page, "load"), [{ codes: want.map(({ code }) => code) }]);
  assert.deepEqual(
    await page.locator(".numbers").allTextContents(),
    want.map((each) => `막다른 길 ${each.deadEnds} · 길이 ${each.solutionLength}`),
  );
  const boxes = await Promise.all((await page.locator(".board").all()).map((board) => board.boundingBox()));
  assert.ok(boxes.every(({ x, y, width }) => y === boxes[0].y && width > 100 && x + width < 390));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  const colours = await countColours(page.locator(".board").first(), ["#50dcc8", "#ffffff"]);
  assert.ok(Object.values(colours).every((count) => count > 0));
  assert.equal(await page.locator(".badge:visible").count(), 1);
});

test("play, pause, step and speed drive both elements, also before they have loaded", async (t) => {
  const page = await show(
    t,
    `${script}<maze-board size="4" algorithm="dfs"></maze-board><maze-compare size="4" paused></maze-compare>
    <script>document.querySelector("maze-board").step(3)</script>`,
    { reducedMotion: "no-preference" },
  );
  const [board, compare] = [page.locator("maze-board"), page.locator("maze-compare")];
  const steps = async (count) => {
    const taken = (all) => all.filter(({ step, boards }) => step ?? boards[0].step);
    await page.waitForFunction(`(${taken})(window.heard.step).length >= ${count}`);
    return taken(await heard(page, "step"));
  };
  const [first] = await steps(1);
  assert.deepEqual(
    (await heard(page, "step")).find(({ boards }) => !boards),
    { step: 0, steps: 32 },
  );
  assert.deepEqual([first.step, first.steps, first.kind], [3, 32, "carve"]);
  await heard(page, "load", 2);
  await board.evaluate((it) => it.step(-1));
  await compare.evaluate((it) => it.step());
  const [, back, { boards }] = await steps(3);
  assert.deepEqual([back.step, back.other, boards.map(({ step }) => step)], [2, first.cell, [1, 1, 1]]);
  const states = await compare.evaluate((it) => [it.playing, it.play(), it.playing, it.pause(), it.playing]);
  assert.deepEqual(
    states.filter((state) => state !== undefined),
    [false, true, false],
  );
  assert.equal(await page.getByRole("button").count(), 0);
  await compare.evaluate((it) => Object.assign(it, { speed: 50 }).toggleAttribute("controls"));
  assert.equal(await page.getByRole("combobox").inputValue(), "50");
  await press(page, "Start");
  await heard(page, "finish");
  assert.equal((await heard(page, "load")).length, 2);
  await compare.evaluate((it) => it.setAttribute("speed", "fast"));
  assert.match((await heard(page, "error"))[0].message, /speed “fast”/);
});

test("an animation waits until it is in sight", async (t) => {
  const html = `${script}<div style="height: 300vh"></div><maze-board mode="animate" speed="100"></maze-board>`;
  const page = await show(t, html, { reducedMotion: "no-preference" });
  await heard(page, "load");
  await page.waitForTimeout(300);
  assert.deepEqual(
    (await heard(page, "step")).map(({ step }) => step),
    [0],
  );
  await page.locator("maze-board").scrollIntoViewIfNeeded();
  await heard(page, "finish");
});

test("a board takes JSON, a level set before the script has come, and a difficulty, and can search each", async (t) => {
  const level = await load({ shape: "hex", width: 5, braid: 1, seed: 3 });
  level.close(...level.solution().slice(1, 3));
  const route = level.cheapestPath(level.start, level.goals[0], (_, b) => ([6, 12, 18].includes(b) ? 5 : 1));
  const cost = route.slice(1).reduce((sum, cell) => sum + ([6, 12, 18].includes(cell) ? 5 : 1), 0);
  const page = await show(
    t,
    `<maze-board method="dijkstra" mud="6 12, 18" controls maze='${JSON.stringify(level)}'></maze-board>
    <maze-board id="b" mode="play" controls></maze-board><maze-board level="3" seed="7"></maze-board>
    <script>b.maze = { toJSON: () => (${JSON.stringify(level)}) }</script>${script}`,
  );
  const codes = (await heard(page, "load", 3)).map(({ code }) => code).sort();
  assert.deepEqual([codes[0], codes[1], mazeJSON("stats", codes[2], "--json").level], ["", "", 3]);
  await heard(page, "finish");
  const last = (await heard(page, "step")).at(-1);
  assert.match(last.text, new RegExp(`has ${route.length - 1} moves and costs ${cost}\\.`));
  assert.deepEqual([last.kind, last.cell, await page.locator(".sentence").textContent()], ["finish", 24, last.text]);
  await page.getByRole("application").press("ArrowRight");
  await page.getByRole("application").press("KeyC");
  const moves = (await heard(page, "step", 3)).length;
  await press(page, "Undo");
  assert.ok(level.linked(...(await heard(page, "step", moves + 1).then((all) => [all.at(-1).cell, all.at(-1).other]))));
  for (const [i, [name, value, message]] of [
    ["mud", "25", /no cell 25/],
    ["method", "<b>", /"<b>".*astar/],
    ["maze", "{", /JSON/],
  ].entries()) {
    await page
      .locator("maze-board")
      .first()
      .evaluate((it, pair) => it.setAttribute(...pair), [name, value]);
    assert.match((await heard(page, "error", i + 1))[i].message, message);
  }
});

test("colours come from CSS, for each element alone, and follow when it changes", async (t) => {
  const page = await show(
    t,
    `${script}<style>.own { --maze-wall: navy; --maze-floor: hsl(60 100% 50%); --maze-route: red; --maze-background: white }</style>
    <maze-board class="own" size="5" solution></maze-board><maze-board size="5" solution></maze-board><maze-board class="own" size="5" mode="play"></maze-board>`,
  );
  await heard(page, "load", 3);
  const present = async (index) =>
    Object.entries(
      await countColours(page.locator(".board").nth(index), ["#000080", "#ffff00", "#ff0000", "#1a2236", "#dfe8f7"]),
    ).flatMap(([colour, count]) => (count > 20 ? [colour] : []));
  assert.deepEqual(
    [await present(0), await present(1), await present(2)],
    [
      ["#000080", "#ffff00", "#ff0000"],
      ["#1a2236", "#dfe8f7"],
      ["#000080", "#ffff00"],
    ],
  );
  await page
    .locator("maze-board")
    .nth(1)
    .evaluate(
      (it) =>
        new Promise((done) => {
          it.shadowRoot.addEventListener("transitionend", done, true);
          it.className = "own";
        }),
    );
  assert.deepEqual(await present(1), await present(0));
});

test("Export's HTML shows what was on the screen", async (t) => {
  const ownMask = "8x6.________";
  for (const query of [
    `algo=prim,growing-tree&bias=1&mask=${ownMask}&keys=1`,
    "cave=1&shape=hex&size=16",
    "mode=play&fog=1",
    "mode=learn&view=search&lesson.board=fewer&step=999",
  ]) {
    const own = await visit(t, `${server.url}?seed=7&${query}`);
    await settled(own);
    const codes = await own
      .locator(".cards .card, main > [data-code]")
      .evaluateAll((all) => all.map(({ dataset }) => dataset.code));
    const sentences = await own.locator(".sentence p").first().allTextContents();
    await press(own, "Export");
    const [element, frame, link] = await Promise.all(
      ["element", "frame", "link"].map((name) => own.locator(`[name=${name}]`).inputValue()),
    );
    const page = await show(t, element + frame);
    const [loaded] = await heard(page, "load");
    assert.deepEqual(loaded.codes ?? [loaded.code], codes);
    await page
      .frameLocator("iframe")
      .locator(`.embed [data-code="${codes[0]}"]`)
      .first()
      .waitFor({ state: "attached" });
    if (sentences.length === 0) continue;
    await heard(page, "finish");
    assert.equal((await heard(page, "step")).at(-1).text, sentences[0]);
    assert.equal(mazeJSON("solve", link, "--json").moves, 8);
  }
});

test("the five slides work as they lie in examples", async (t) => {
  const example = join(root, "examples/slides/");
  const html = readFileSync(join(example, "index.html"), "utf8").replaceAll("http://127.0.0.1:8080/", server.url);
  const page = await show(t, `<base href="${pathToFileURL(example)}">${html}`, {
    viewport: { width: 1280, height: 720 },
  });
  const slide = async (id) => {
    const section = page.locator(`#${id}`);
    await section.evaluate((it) => it.scrollIntoView());
    const { y, height } = await section.locator("> :last-child").boundingBox();
    assert.ok(height >= 500 && y + height <= 720, id);
    return section;
  };
  await (await slide("compare")).getByText("Dead ends 14").waitFor();
  const kruskal = (await slide("kruskal")).frameLocator("iframe");
  await kruskal.getByRole("button", { name: "Step", exact: true }).click();
  await kruskal.getByText("Step 15 / 40").waitFor();
  // The straight way has 8 moves, three of them into mud.
  await (await slide("astar")).getByText("The route has 12 moves and costs 12.").waitFor();
  const race = (await slide("race")).frameLocator("iframe");
  await race.getByRole("button", { name: "Skip to the end" }).click();
  assert.equal(await race.getByText("Arrived in").count(), 5);
  await (await slide("game")).getByRole("application").focus();
  const { path, moves } = mazeJSON(
    "solve",
    (await heard(page, "load", 3)).find(({ code }) => code?.includes("11x7")).code,
    "--json",
  );
  await walk(page, path);
  await page.getByText(`Done in ${moves} moves`).waitFor();
});
