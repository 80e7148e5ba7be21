import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { pathToFileURL } from "node:url";
import { countColours, host, launch, mazeJSON, readBoard, root, table } from "./harness.js";
import { folder, name, run, toolkit, typeCheck, version, write } from "./package.js";

const { generate, solve, steps } = toolkit;
const [browser, server] = await Promise.all([launch(), host(folder)]);
after(async () => {
  await browser.close();
  server.stop();
});

const open = [];
afterEach(() => Promise.all(open.splice(0).map((page) => page.close())));

const blocks = (page, language) =>
  [...readFileSync(join(root, page), "utf8").matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(
    (match) => match[1],
  );

async function visit(html, before) {
  write("index.html", html);
  const page = await browser.newPage({ viewport: { width: 600, height: 900 } });
  await page.addInitScript(() => {
    window.heard = [];
    for (const type of ["finish", "error"])
      document.addEventListener(type, ({ detail }) => window.heard.push(detail), true);
  });
  await before?.(page);
  await page.goto(server.url);
  open.push(page);
  return page;
}

const element = `<script type="module" src="node_modules/${name}/element.js"></script>`;

test("it makes Go's mazes for every frozen code", async () => {
  const rows = table("testdata/frozen/codes.tsv");
  assert.ok(rows.length > 100);
  for (const [code, want] of rows) {
    const { cells, start, goals } = await generate(code);
    assert.equal(
      createHash("sha256").update(cells).update(`${start} ${goals[0]}`).digest("hex").slice(0, 16),
      want,
      code,
    );
  }
});

test("a spec, its solution and its steps agree with the command line", async () => {
  const spec = { algorithm: "kruskal", width: 9, height: 5, seed: 2n ** 64n - 1n, braid: 0.5, start: [3, 2] };
  const flags = [
    "--algo",
    "kruskal",
    "--size",
    "9x5",
    "--seed",
    "18446744073709551615",
    "--braid",
    "0.5",
    "--start",
    "3,2",
  ];
  const [maze, want] = [await generate(spec), mazeJSON("new", ...flags, "--format", "json")];
  assert.deepEqual(
    [maze.code, [...maze.cells], maze.start, maze.goals],
    [want.code, want.cells, want.start, want.goals],
  );
  const [{ moves, path }, solved] = [await solve(maze), mazeJSON("solve", maze.code, "--json")];
  assert.deepEqual([moves, path], [solved.moves, solved.path]);
  const carved = [...(await steps(spec))].filter(({ kind }) => kind === "carve");
  assert.equal(carved.length, mazeJSON("stats", maze.code, "--json").passages);
  assert.equal((await generate({ width: 1000 })).cells.length, 1_000_000);
});

test("bad recipes are refused by name", async () => {
  await assert.rejects(generate({ width: 0 }), /"0x0".*1 to 32768/);
  await assert.rejects(generate({ width: 9, goal: [0, 0] }), /where the start is/);
  await assert.rejects(generate({ width: 5000 }), /5000x5000.*16777216/);
  await assert.rejects(generate({ width: 5, algo: "dfs" }), /no field "algo"/);
  await assert.rejects(generate({ width: 5, seed: 2 ** 60 }), /bigint/);
  await assert.rejects(solve("m1-dfs-5x5-1-0000"), /damaged/);
});

test("its types take good use and refuse bad", () => {
  write(
    "use.ts",
    `import { generate, type Level, load, loadWorld, solve, type Step, steps } from "${name}";
    import "${name}/element";
    const cells: Uint8Array = (await generate({ algorithm: "dfs", width: 3 })).cells;
    const all: Step[] = [...(await steps("code"))];
    document.createElement("maze-board").restart();
    const maze = await generate("code");
    await solve({ ...maze, start: 5, goals: [6] });
    const level: Level = await load({ ...maze, start: 5 });
    await load(level.toJSON());
    const world = await loadWorld({ seed: 7 });
    const kind: "carve" | undefined = all[0].kind === "carve" ? all[0].kind : undefined;
    // @ts-expect-error
    all[0].kind === "carved";
    // @ts-expect-error
    world.window(0, 0, 8).level().path(0, 1).length;
    // @ts-expect-error
    level.path(0, 1).length;
    // @ts-expect-error
    generate({ algorithm: "nope", width: cells.length + all.length });`,
  );
  assert.equal(typeCheck("use.ts"), "");
});

test("the element's events are typed, as the manual uses them", () => {
  const [, script] = /<script>(.*?)<\/script>/s.exec(blocks("docs/embedding.md", "html")[0]);
  write(
    "events.ts",
    `import type { MazeBoardEventMap } from "${name}/element";
    ${script}
    const board = document.createElement("maze-board");
    const failed = ({ detail }: MazeBoardEventMap["error"]) => detail.message.length;
    board.addEventListener("load", ({ detail }) => detail.code.length);
    board.addEventListener("error", failed, { once: true });
    board.removeEventListener("error", failed);
    board.addEventListener("click", ({ clientX }) => clientX);
    board.addEventListener("step", ({ detail }) => detail.kind === "take" && board.pause());
    board.maze = await (await import("${name}")).load({ width: 3 });
    const compare = document.createElement("maze-compare");
    compare.addEventListener("step", ({ detail }) => detail.boards[0].step > compare.speed && compare.step(-1));
    document.body.append(board);
    // @ts-expect-error
    board.addEventListener("finish", ({ detail }) => detail.code);`,
  );
  assert.equal(typeCheck("events.ts"), "");
});

test("the element is typed in TSX, for React and for a global JSX namespace", (t) => {
  const use = `import type { MazeBoard } from "${name}/element";
    <maze-board id="a" mode="play" size="10x14" seed={7} keys="2" start="0,1" fog onfinish={(event) => event.detail.moves} />;
    <maze-compare algorithms="dfs,prim" size={8} controls onload={(event) => event.detail.codes} />;
    // @ts-expect-error
    <maze-board mode="fly" />;
    // @ts-expect-error
    <maze-board algorithm="nope" />;`;
  write(
    "plain.tsx",
    `${use} declare global { namespace JSX { interface IntrinsicElements { section: { id?: string } } } }`,
  );
  assert.equal(typeCheck("plain.tsx", "--jsx", "preserve"), "");
  write(
    "react.tsx",
    `${use} import { useRef } from "react"; <maze-board key="a" className="b" ref={useRef<MazeBoard>(null)} />;`,
  );
  symlinkSync(join(root, "web/node_modules/@types"), join(folder, "node_modules/@types"));
  t.after(() => rmSync(join(folder, "node_modules/@types")));
  assert.equal(typeCheck("react.tsx", "--jsx", "react-jsx"), "");
});

test("it exports its package.json, and holds the engine once", () => {
  assert.equal(run("node", "--print", `require("${name}/package.json").version`), `${version}\n`);
  assert.deepEqual(
    readdirSync(join(folder, "node_modules", name)).filter((file) => /engine|wasm/.test(file)).length,
    1,
  );
});

test("the manual's scripts run and end, and its pages show a maze", async () => {
  for (const page of ["web/npm/README.md", "docs/embedding.md"]) {
    write("example.js", blocks(page, "js")[0]);
    assert.match(run("node", "example.js"), /^m1-wilson-10x14-7-/);
    const shown = await visit(blocks(page, "html")[0].replace('<script src="maze-elements.js"></script>', element));
    await shown.locator("maze-board canvas").first().waitFor();
  }
  for (const [page, ...outputs] of [
    ["docs/games.md", /^\d+ moves/, /#\.{3,}/],
    ["docs/dungeons.md", /^null\n\d+\n$/],
    ["docs/world.md", /^w1-7-b0p25-qz1v .*\ntrue /],
  ]) {
    for (const [i, output] of outputs.entries()) {
      write("example.js", blocks(page, "js")[i]);
      assert.match(run("node", "example.js"), output, page);
    }
  }
});

test("it plants no global, and imports on a server and under jsdom", async () => {
  const page = await visit(`<script type="module">
    const before = new Set(Object.getOwnPropertyNames(window));
    const { generate } = await import("./node_modules/${name}/index.js");
    await generate({ width: 3 });
    document.body.textContent = "new: " + Object.getOwnPropertyNames(window).filter((key) => !before.has(key)) + ".";
  </script>`);
  assert.equal(await page.getByText("new:").textContent(), "new: .");
  const use = `await import("${name}/element"); console.log((await (await import("${name}")).generate({ width: 3 })).cells.length);`;
  write("server.js", use);
  write(
    "jsdom.js",
    `import { JSDOM } from "${pathToFileURL(join(root, "web/node_modules/jsdom/lib/api.js"))}";
    const { window } = new JSDOM("", { url: "http://localhost/" });
    for (const key of ["window", "document", "HTMLElement", "customElements", "Blob", "URL"]) globalThis[key] = window[key];
    ${use} console.log(document.createElement("maze-board").restart.name);`,
  );
  assert.deepEqual([run("node", "server.js"), run("node", "jsdom.js")], ["9\n", "9\nrestart\n"]);
});

test("the element shows a maze, follows its attributes, and explains a bad one", async () => {
  const page = await visit(`<html lang="ko">${element}<maze-board algorithm="dfs" size="6" seed="7"></maze-board>`);
  const board = page.locator("maze-board .board");
  const { cells } = mazeJSON("new", "--algo", "dfs", "--size", "6", "--seed", "7", "--format", "json");
  await board.waitFor();
  assert.deepEqual(
    (await readBoard(board, 6, 6)).map(({ open }) => open),
    cells.map((sides) => sides & 3),
  );
  await page
    .locator("maze-board")
    .evaluate((it) => new Promise((done) => it.addEventListener("load", done) ?? it.toggleAttribute("distances")));
  assert.ok((await countColours(board, ["#50dcc8"]))["#50dcc8"] > 0);
  await page.locator("maze-board").evaluate((it) => it.setAttribute("algorithm", "<b>"));
  await page.getByText('알 수 없는 알고리즘 "<b>"').waitFor();
});

test("the element animates and plays to a finish event", async () => {
  const page = await visit(
    `${element}<maze-board mode="animate"></maze-board><maze-board mode="play" size="3x1"></maze-board>`,
    (fresh) => fresh.clock.install(),
  );
  for (let move = 0; move < 2; move++) await page.getByRole("application").press("ArrowRight");
  await page.clock.runFor(13_000);
  await page.waitForFunction(() => window.heard.length === 2);
  assert.deepEqual(await page.evaluate(() => window.heard), [{ moves: 2, fewestMoves: 2 }, {}]);
});

test("the element has a size in a flex row and a centred grid, and a flat game shows its rows", async () => {
  const page = await visit(`${element}
    <div style="display: flex"><maze-board size="6"></maze-board></div>
    <div style="display: grid; place-items: center"><maze-board size="6" mode="play"></maze-board></div>
    <div style="display: flex; width: 200px"><maze-board size="6"></maze-board></div>
    <maze-board mode="play" size="40x5"></maze-board>`);
  await page.locator("maze-board .board:not(.map)").nth(3).waitFor();
  const sizes = await page
    .locator("maze-board")
    .evaluateAll((all) => all.map((it) => [it.offsetWidth, it.offsetHeight]));
  assert.deepEqual(sizes, [
    [420, 420],
    [420, 420],
    [200, 200],
    [420, 210],
  ]);
});

test("the element keeps its game and its ringed focus when an attribute changes", async () => {
  const page = await visit(`${element}<maze-board mode="play" size="5x1"></maze-board>`);
  const stage = page.getByRole("application");
  const set = (name, value) =>
    page
      .locator("maze-board")
      .evaluate(
        (it, attribute) => new Promise((done) => it.addEventListener("load", done) ?? it.setAttribute(...attribute)),
        [name, value],
      );
  await stage.press("ArrowRight");
  await set("fog", "");
  await page.keyboard.press("ArrowRight");
  await page.locator('[data-cell="2"]').waitFor();
  await set("size", "6x1");
  await page.keyboard.press("ArrowRight");
  await page.locator('[data-cell="1"]').waitFor();
  assert.equal(await stage.evaluate((it) => getComputedStyle(it, "::after").borderTopWidth), "3px");
});
