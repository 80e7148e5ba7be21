// Boards that are larger than the view.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { frames, mazeJSON, phone, press, stage, start, walk } from "./harness.js";
import { startEngine } from "./sources.js";
import { cameraAtRest, centreOf, onScreen, touchScreen, trace } from "./touch.js";

const [open, engine] = await Promise.all([start(after, { reducedMotion: "reduce" }), startEngine(after)]);
const level7 = "m1-huntandkill-23x28-517424666-wmzs";
const device = { ...phone, deviceScaleFactor: 1 };

async function look(page) {
  await cameraAtRest(page);
  const { frame, cell } = await stage(page).evaluate(({ dataset }) => ({ ...dataset }));
  return { ...JSON.parse(frame), cell: Number(cell) };
}

test("the view makes room ahead of the finger, so a level 7 takes few strokes", async (t) => {
  const page = await open(t, `?mode=play&code=${level7}`, { device });
  const maze = await engine.maze({ params: { code: level7 } });
  const strokes = await trace(page, maze, maze.route);
  await page.getByText(`${maze.route.length - 1} (best possible`).waitFor();
  assert.ok(strokes <= 4, `${strokes} strokes`);
});

test("two fingers zoom about their middle and look around, and the next move brings the view back", async (t) => {
  const page = await open(t, `?mode=play&code=${level7}`, { device });
  const [touch, first, map] = [await touchScreen(page), await look(page), page.locator(".map")];
  const pinch = async (from, to) => {
    const fingers = ([x, y, gap]) => [-gap, gap].map((side) => ({ x: x + side, y }));
    await touch("touchStart", ...fingers(from));
    await touch("touchMove", ...fingers(to));
    await touch("touchEnd");
    return look(page);
  };
  const [middle] = await onScreen(page, [6, 9]);
  const closer = await pinch([middle.x, middle.y, 30], [middle.x, middle.y, 60]);
  const [stillThere] = await onScreen(page, [6, 9]);
  assert.ok(closer.scale === 2 * first.scale && Math.hypot(stillThere.x - middle.x, stillThere.y - middle.y) < 3);
  const moved = await pinch([250, 500, 30], [150, 300, 30]);
  assert.ok(moved.cell === 0 && Math.hypot(moved.left - closer.left + 100, moved.top - closer.top + 200) < 8);
  await press(page, "Back to the dot");
  await cameraAtRest(page);
  assert.ok((await onScreen(page, [0.5, 0.5]))[0].inReach);

  const box = await map.boundingBox();
  await page.touchscreen.tap(box.x + box.width - 8, box.y + box.height - 8);
  assert.ok((await onScreen(page, [22.5, 27.5]))[0].inReach && (await look(page)).cell === 0);
  const { path } = mazeJSON("solve", level7, "--json");
  await walk(page, path.slice(0, 2));
  await cameraAtRest(page);
  assert.ok((await onScreen(page, [0.5, 0.5]))[0].inReach);

  const whole = await pinch([195, 400, 150], [195, 400, 10]);
  assert.ok(whole.left >= 0 && whole.top >= 0 && whole.scale * 23 > 340 && (await map.isHidden()));
});

test("the wheel and the keys zoom, and the right button and the keys look around", async (t) => {
  const page = await open(t, "?mode=play&seed=7&size=60");
  const first = await look(page);
  await page.mouse.move(500, 500);
  await page.mouse.wheel(0, -100);
  await frames(page);
  const closer = await look(page);
  await page.mouse.down({ button: "right" });
  await page.mouse.move(400, 450);
  await page.mouse.up({ button: "right" });
  await page.keyboard.press("k");
  assert.ok(closer.scale > first.scale);
  assert.deepEqual(await look(page), { ...closer, left: closer.left - 100, top: closer.top - 130 });
  for (let i = 0; i < 12; i++) await page.keyboard.press("-");
  assert.ok((await look(page)).scale * 84 <= (await stage(page).boundingBox()).height);
});

test("zoomed out or looking around, the endless maze shows no edge", async (t) => {
  const page = await open(t, "?mode=play&world=w1-7-b0p25-qz1v", { device });
  for (const key of `${"-".repeat(10)}${"j".repeat(12)}${"i".repeat(12)}`) await page.keyboard.press(key);
  const { scale, left, top } = await look(page);
  assert.ok(scale < 10 && left <= -scale && top <= -scale);
});

test("neither the small map nor a button covers the player or the cells beside it", async (t) => {
  for (const [code, height] of [
    ["m1-kruskal-15x21-32-f3-y1md", 844],
    ["m1-wilson-15x20-165-o7-k3-f3-hstraight-e65c", 560],
  ]) {
    const page = await open(t, `?mode=play&code=${code}`, { device: { ...device, viewport: { width: 390, height } } });
    const [maze, { path }] = [await engine.maze({ params: { code } }), mazeJSON("solve", code, "--json")];
    let prompts = 0;
    for (const [i, [x, y]] of path.slice(1, -1).entries()) {
      if (Math.abs(y - path[i][1]) > 1) await page.locator(".prompts .primary").click();
      else await walk(page, [path[i], [x, y]]);
      const [player] = await onScreen(page, centreOf(maze, y * maze.width + x));
      const boxes = await page
        .locator(".map:visible, .prompts > :visible")
        .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
      const gaps = boxes.map(({ left, right, top, bottom }) =>
        Math.max(left - player.x, player.x - right, top - player.y, player.y - bottom),
      );
      assert.ok(boxes.length > 0 && Math.min(...gaps) >= 1.5 * 28, `at ${x},${y}: ${gaps}`);
      prompts += boxes.length - 1;
    }
    assert.ok(prompts >= 4);
  }
});
