import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  countColours,
  frames,
  mazeJSON,
  moving,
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
  const page = await open(t, "?seed=7&size=10&lang=ko", moving);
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
    const page = await open(t, `?seed=7&size=${size}`, { before, ...moving });
    // A frame may stand for up to a quarter of a second.
    const play = async (milliseconds) => {
      for (let left = milliseconds; left > 0; left -= 250) await page.clock.fastForward(250);
    };
    await play(7500);
    assert.equal(await page.locator(".cards .finished").count(), 0);
    await play(1000);
    assert.equal(await page.locator(".cards .finished").count(), 3);
    await play(4000);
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
  const address = page.url();
  await press(page, "Step");
  await page.waitForURL((url) => url.href !== address);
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
  await press(page, "Use this outline");
  await page.getByText("Nothing is painted yet").waitFor();
  const { x, y, width, height } = await page.locator(".pixel-editor").boundingBox();
  for (const [level, length] of [
    [0.2, 0.8],
    [0.7, 0.4],
  ]) {
    await page.mouse.move(x + 0.1 * width, y + level * height);
    await page.mouse.down();
    await page.mouse.move(x + length * width, y + level * height);
    await page.mouse.up();
  }
  await press(page, "Use this outline");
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

// The rules of the address are in address.test.js.
test("a bad value leaves the address with a notice, and the rest of the link holds", async (t) => {
  const page = await open(t, "?seed=7&algo=prim,<b>x&size=12");
  assert.match(await page.locator(".notice").textContent(), /"<b>x"/);
  assert.equal(page.url().split("?")[1], "seed=7&algo=prim,kruskal,wilson&size=12");
  assert.equal((await codes(page))[0], fromCommand("prim", "12x17").code);
});

test("a board's numbers show only once it is carved", async (t) => {
  const page = await open(t, "?seed=7&at=8,7.9,0");
  const numbers = await page.locator(".cards .numbers").allTextContents();
  assert.deepEqual(numbers, ["Dead ends 14 · Length 95", "Dead ends ? · Length ?", "Dead ends ? · Length ?"]);
});

test("a mask says what it forces, and None brings the first mazes back", async (t) => {
  const page = await open(t, "?seed=7&algo=eller&at=12");
  const first = await codes(page);
  await page.locator("summary").click();
  for (const mask of ["star", "heart", ""]) {
    await page.locator("[name=mask]").selectOption(mask);
    await settled(page);
    if (mask === "star") assert.match(await page.locator(".more .aside").textContent(), /Eller needs.*Maze size → 22/);
    await page.reload();
    await settled(page);
    await page.locator("summary").click();
  }
  assert.deepEqual(await codes(page), first);
  assert.deepEqual([...search(page).keys()].sort(), ["algo", "seed"]);
});

test("the opened settings are in sight with whole boards, Loops has a value, and a board has an edge", async (t) => {
  const page = await open(t, "?seed=7&at=12&braid=0.25");
  const inSight = async (selector) => {
    const { y, height } = await page.locator(selector).boundingBox();
    return y + height <= 900 && (await page.evaluate(() => scrollY)) === 0;
  };
  assert.ok(await inSight(".evidence"));
  assert.ok((await countColours(boards(page).first(), ["#56658f"]))["#56658f"] > 4000);
  await page.locator("summary").evaluate((summary) => summary.click());
  await page.locator(".cards.smaller").waitFor();
  assert.ok((await inSight(".more")) && (await inSight(".evidence")));
  assert.match(await page.locator(".more").textContent(), /Loops 25%/);
});

test("fairness has a verdict, which follows the bias, and a double click on Run 1,000 only runs", async (t) => {
  const verdicts = async (page) => {
    await page.locator(".trees").waitFor();
    return (await page.locator(".summary strong").allTextContents()).map((text) => text.trim().split(":")[0]);
  };
  const page = await open(t, "?seed=7&at=12&evidence=fairness");
  assert.deepEqual(await verdicts(page), ["Not fair", "Not fair", "Fair"]);
  await page.getByRole("button", { name: "Run 1,000" }).dblclick();
  await page.getByText("1,000 mazes from each").waitFor();
  const made = [];
  for (const bias of [-1, 1]) {
    const biased = await open(t, `?seed=7&at=12&evidence=fairness&algo=growing-tree&bias=${bias}`);
    made.push(await biased.locator(".summary li").first().textContent());
  }
  assert.notEqual(made[0], made[1]);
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

test("Run 1,000 skips the seeds that cannot hold the recipe, as maze compare does, and says how many", async (t) => {
  const page = await open(t, "?seed=7&size=10x10&route=0.7&at=12&evidence=runs");
  const status = await page.getByText("1,000 mazes from each").textContent();
  const rows = mazeJSON("compare", "--size", "10", "--route", "0.7", "--seed", "7", "--runs", "1000", "--json");
  assert.ok(rows.every(({ skipped }) => skipped > 0));
  assert.deepEqual(
    status.split(":")[1].match(/\d+/g).map(Number),
    rows.map(({ skipped }) => skipped),
  );
  const shown = await page.locator(".spread b").allTextContents();
  assert.ok(rows.every((row, i) => Math.abs(shown[i] - row.meanDeadEnds) <= 0.05));
});

if (!onSite) {
  test("if the server goes away the page says so, and goes on when it is back", async (t) => {
    const first = await serve();
    const page = await open(t, "?seed=7", { url: first.url });
    await first.stop();
    for (const seed of ["9", "8"]) await change(page, "seed", seed);
    await page.getByText("The server has gone away").waitFor();
    assert.deepEqual([await page.locator("[name=seed]").inputValue(), search(page).get("seed")], ["7", "7"]);
    const second = await serve(new URL(first.url).host);
    t.after(second.stop);
    await press(page, "Try again");
    await page.locator('.cards [data-code*="dfs-10x14-8"]').waitFor();
  });
}
