import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  countColours,
  frames,
  mazeJSON,
  onSite,
  phone,
  press,
  readBoard,
  search,
  serve,
  settled,
  start,
} from "./harness.js";

const open = await start(after);
const algorithms = ["dfs", "kruskal", "wilson"];
const boards = (page) => page.locator(".cards .board");
const codes = (page) => page.locator(".cards .card").evaluateAll((cards) => cards.map((card) => card.dataset.code));
const positions = async (page) =>
  (await page.locator(".cards .steps").allTextContents()).map((text) => Number.parseInt(text.replace(",", ""), 10));
const fromCommand = (algo, size, ...more) =>
  mazeJSON("new", "--algo", algo, "--size", size, "--seed", "7", "--format", "json", ...more);
const [yellow, mint, pink, floor, white, near] = ["#ffe14d", "#8fe3c8", "#ff4f9a", "#dfe8f7", "#ffffff", "#50dcc8"];

async function change(page, name, value) {
  await page.locator(`input[name=${name}]`).fill(value);
  await page.keyboard.press("Enter");
  await settled(page);
}

test("the boards are, wall for wall, the mazes of the command line", async (t) => {
  const page = await open(t, "?seed=7&size=10&lang=ko");
  await press(page, "끝으로");
  for (const [i, algorithm] of algorithms.entries()) {
    const { cells, code } = fromCommand(algorithm, "10x14");
    const { deadEnds, solutionLength } = mazeJSON("stats", code, "--json");
    assert.deepEqual(
      (await readBoard(boards(page).nth(i), 10, 14)).map(({ open }) => open),
      cells.map((sides) => sides & 3),
    );
    assert.equal(
      await page.locator(".cards .numbers").nth(i).textContent(),
      `막다른 길 ${deadEnds} · 길이 ${solutionLength}`,
    );
    assert.equal(await page.locator(".cards .badge").nth(i).isVisible(), i === 0);
  }
});

test("each algorithm shows its memory while it carves", async (t) => {
  const page = await open(t, "?seed=7&at=3.5");
  const [dfs, kruskal, wilson] = await Promise.all(
    [0, 1, 2].map((i) => countColours(boards(page).nth(i), [yellow, mint, pink])),
  );
  assert.ok(dfs[yellow] > wilson[yellow] + 200 && dfs[mint] > 1000 && dfs[pink] === 0);
  assert.ok(wilson[pink] > 200 && wilson[mint] === 0 && kruskal[pink] === 0);
  const cells = await readBoard(boards(page).nth(1), 10, 14);
  assert.ok(new Set(cells.map(({ colour }) => colour)).size > 15);
  cells.forEach(({ colour, open }, cell) => {
    if (open & 1) assert.equal(cells[cell + 1].colour, colour);
    if (open & 2) assert.equal(cells[cell + 10].colour, colour);
  });
});

test("it plays by itself at any size, ends on a picture that stays, and then asks for no frames", async (t) => {
  for (const size of [4, 60]) {
    const before = async (page) => {
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(10_000);
    };
    const page = await open(t, `?seed=7&size=${size}`, { before });
    await page.clock.runFor(7500);
    assert.equal(await page.locator(".cards .finished").count(), 0);
    await page.clock.runFor(1000);
    assert.equal(await page.locator(".cards .finished").count(), 3);
    await page.clock.runFor(4000);
    await page.evaluate(() => {
      window.asked = 0;
      window.requestAnimationFrame = window.setTimeout = window.setInterval = () => window.asked++;
    });
    await page.clock.runFor(5000);
    assert.equal(await page.evaluate(() => window.asked), 0);
    assert.deepEqual(await page.locator(".cards .caption").allTextContents(), ["Finished", "Finished", "Finished"]);
  }
});

test("colour spreads on one scale, and off means gone", async (t) => {
  const page = await open(t, "?seed=7&at=8.6");
  const board = boards(page).first();
  const count = () => countColours(board, [floor, white, near, "#0c111e", "#ff9650"]);
  const early = await count();
  assert.ok(early[near] > 0 && early[floor] > 10_000);
  await press(page, "Skip to the end");
  const done = await count();
  assert.ok(done[floor] === 0 && done[white] > early[white] + 5000 && done["#ff9650"] > 0);
  assert.equal((await countColours(boards(page).nth(1), ["#ff9650"]))["#ff9650"], 0);
  await page.getByRole("switch", { name: "Solution" }).click();
  await page.getByRole("switch", { name: "Distance colours" }).click();
  const bare = await count();
  assert.deepEqual([bare[white], bare[near]], [early[white], 0]);
  await page.getByRole("switch", { name: "Dead ends" }).click();
  assert.ok((await count())["#0c111e"] > bare["#0c111e"] + 500);
});

test("steps are single, going back is exact, and a reload keeps the place", async (t) => {
  const page = await open(t, "?seed=7&at=2.2");
  const picture = () => page.locator(".cards").screenshot();
  await press(page, "Step");
  const [first, shot] = [await positions(page), await picture()];
  for (let i = 0; i < 5; i++) await press(page, "Step");
  assert.deepEqual(
    await positions(page),
    first.map((position) => position + 5),
  );
  for (let i = 0; i < 5; i++) await press(page, "Step back");
  assert.ok(shot.equals(await picture()));
  await press(page, "Step");
  await page.waitForTimeout(300);
  await page.reload();
  await settled(page);
  assert.deepEqual(
    await positions(page),
    first.map((position) => position + 1),
  );
});

test("a new size keeps the seed, and Back undoes it", async (t) => {
  const page = await open(t, "?seed=7");
  await change(page, "size", "22");
  assert.deepEqual(
    await codes(page),
    algorithms.map((algorithm) => fromCommand(algorithm, "22x31").code),
  );
  await page.goBack();
  await page.locator('.cards [data-code*="wilson-10x14"]').waitFor();
});

test("every algorithm and shape ends with the engine's walls", async (t) => {
  for (const algo of [
    "binary-tree,prim,eller",
    "sidewinder,hunt-and-kill,aldous-broder",
    "division,growing-tree,dfs",
  ]) {
    const page = await open(t, `?seed=7&braid=0.2&algo=${algo}&at=7.9999`);
    for (const [i, algorithm] of algo.split(",").entries()) {
      const { cells } = fromCommand(algorithm, "10x14", "--braid", "0.2");
      const differing = (await readBoard(boards(page).nth(i), 10, 14)).filter(
        ({ open }, cell) => open !== (cells[cell] & 3),
      );
      assert.equal(differing.length, 1, `${algorithm} is one passage short, one step before its end`);
    }
  }
});

test("a shape or a mask disables the algorithms that cannot work on it", async (t) => {
  const page = await open(t, "?seed=7&algo=eller");
  await page.locator("summary").click();
  await page.locator("[name=shape]").selectOption("hex");
  await page.locator('.cards [data-code*="dfs-hex"]').waitFor();
  const disabled = await page.locator(".cards .card").first().locator("option:disabled").allTextContents();
  assert.deepEqual(disabled, ["Binary tree", "Eller", "Sidewinder", "Division"]);
});

test("a painted mask in two pieces is joined, or its larger piece kept", async (t) => {
  const page = await open(t, "?seed=7");
  await page.locator("summary").click();
  await press(page, "Paint, word or image…");
  await press(page, "Use this mask");
  await page.getByText("The mask is empty").waitFor();
  const { x, y, width, height } = await page.locator(".easel").boundingBox();
  for (const [level, length] of [
    [0.2, 0.8],
    [0.7, 0.4],
  ]) {
    await page.mouse.move(x + 0.1 * width, y + level * height);
    await page.mouse.down();
    await page.mouse.move(x + length * width, y + level * height);
    await page.mouse.up();
  }
  await press(page, "Use this mask");
  await page.getByText("2 pieces, joined by bridges").waitFor();
  const joined = mazeJSON("stats", (await codes(page))[0], "--json");
  await page.locator("[name=islands]").selectOption("largest");
  await page.getByText("only the largest is kept").waitFor();
  const largest = mazeJSON("stats", (await codes(page))[0], "--json");
  assert.ok(joined.perfect && largest.perfect && largest.cells < joined.cells && largest.cells >= 50);
});

test("a phone has one large, sharp board, thumbnails that switch it, and controls for thumbs", async (t) => {
  const page = await open(t, "?seed=7&at=12", { device: phone });
  assert.ok((await page.locator(".large .board").boundingBox()).height > 400);
  await page.getByRole("button", { name: "Wilson" }).tap();
  assert.match(await page.locator(".large").getAttribute("data-code"), /wilson/);
  const transport = await page.locator(".transport").boundingBox();
  assert.ok(transport.y > 844 / 2 && transport.y + transport.height <= 844);
});

test("canvases have one pixel for each of the device's, and walls no blur", async (t) => {
  for (const deviceScaleFactor of [1, 1.25, 3]) {
    const page = await open(t, "?seed=7&at=12&distances=0", { deviceScaleFactor });
    await frames(page);
    const [pixels, css, colours] = await boards(page)
      .first()
      .locator("canvas")
      .first()
      .evaluate((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return [canvas.width, canvas.getBoundingClientRect().width, new Set(new Uint32Array(data.buffer)).size];
      });
    assert.ok(Math.abs(pixels - css * deviceScaleFactor) <= 1);
    assert.equal(colours, 2);
  }
});

test("with reduced motion it opens finished, in the browser's language", async (t) => {
  const page = await open(t, "", { reducedMotion: "reduce", locale: "ko-KR" });
  assert.equal(await page.locator(".cards .finished").count(), 3);
  assert.match(search(page).get("seed"), /^\d+$/);
  await page.getByText("긴 복도 · 갈래 적음").last().waitFor();
  await press(page, "EN");
  await page.getByText("long corridors, few branches").last().waitFor();
});

test("bad input gives a notice on a page that still works", async (t) => {
  for (const [query, message] of [
    ["size=0", /"0".*4 to 200/],
    ["size=-3", /"-3".*4 to 200/],
    ["size=<b>x", /"<b>x"/],
    ["size=201", /"201".*4 to 200/],
    ["algo=nope", /"nope".*dfs, kruskal/],
    ["code=m1-dfs-10x14-7-0000", /damaged/],
    ["code=m9-dfs&mode=play", /newer version/],
    ["start=50,1", /50,1.*0 to 9/],
    ["mode=fly", /fly.*compare, learn/],
    ["mode=play#file=AAAA", /damaged/],
  ]) {
    const page = await open(t, `?seed=7&${query}`);
    assert.match(await page.locator(".notice").textContent(), message);
    assert.match((await codes(page))[0], /dfs-10x14-7/);
    await page.close();
  }
});

test("evidence agrees with maze compare", async (t) => {
  const page = await open(t, "?seed=7&at=12");
  await press(page, "Run 1,000");
  await page.getByText("1,000 mazes from each").waitFor();
  const rows = mazeJSON("compare", "--size", "10x14", "--seed", "7", "--runs", "1000", "--json");
  const want = [...rows.map((row) => row.meanDeadEnds), ...rows.map((row) => row.meanSolutionLength)];
  const shown = await page.locator(".spread b").allTextContents();
  assert.ok(shown.length === 6 && shown.every((mean, i) => Math.abs(mean - want[i]) <= 0.05), `${shown} ≠ ${want}`);
  await press(page, "Is it fair?");
  await page.getByText(/Wilson made 15 of the 15/).waitFor();
  assert.equal(await page.locator(".trees .board").count(), 15);
  assert.equal(await page.locator(".trees .series-0", { hasText: "never" }).count(), 11);
});

if (!onSite) {
  test("if the server goes away the page says so, and goes on when it is back", async (t) => {
    const first = await serve();
    const page = await open(t, "?seed=7", { url: first.url });
    await first.stop();
    await change(page, "seed", "8");
    await page.getByText("The server has gone away").waitFor();
    const second = await serve(new URL(first.url).host);
    t.after(second.stop);
    await press(page, "Try again");
    await page.locator('.cards [data-code*="dfs-10x14-8"]').waitFor();
  });
}
