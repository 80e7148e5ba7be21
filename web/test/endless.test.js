// The endless game, held to the command line's world.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import {
  download,
  frames,
  maze,
  mazeOn,
  moving,
  onSite,
  phone,
  playTab,
  press,
  search,
  serve,
  settled,
  stage,
  start,
  walk,
} from "./harness.js";
import { onScreen, touchScreen, towards } from "./touch.js";

const open = await start(after, moving);
const world = "w1-7-b0p25-qz1v";
const far = [-(2 ** 52), 10 ** 15];
const link = (place) => `?mode=play&world=${world}&place=${place}`;
const remark = (page) => page.locator(".remark").textContent();
const saying = (moves, place) => `Moves ${moves} · Place ${place.join(", ")}`;
const scores = async (page) => (await page.locator(".scores b").allTextContents()).map(Number);

/** The route between a window's ends, in the world's cells. */
function routeAt([left, top], size) {
  const { path } = mazeOn(
    maze("world", world, `--at=${left},${top}`, "--size", size, "--format", "json"),
    "solve",
    "-",
    "--json",
  );
  return path.map(([x, y]) => [left + x, top + y]);
}

test("a long walk crosses windows, and scores its farthest distance", async (t) => {
  const route = routeAt(far, "90x30");
  const distances = route.map(([x, y]) => Math.floor(Math.hypot(x - route[0][0], y - route[0][1])));
  assert.ok(Math.max(...distances) > 60, "the route must leave the first window");
  const page = await open(t, link(route[0]), { device: phone, reducedMotion: "reduce" });
  for (let from = 0; from < route.length - 1; from += 8) {
    await walk(page, route.slice(from, from + 9));
    await frames(page);
  }
  assert.equal(await remark(page), saying(route.length - 1, route.at(-1)));
  assert.deepEqual(await scores(page), [Math.max(...distances), distances.at(-1)]);
  for (let i = 0; i < 10; i++) await press(page, "Undo");
  assert.deepEqual(await scores(page), [Math.max(...distances), distances.at(-11)]);
});

test("the place outlasts a reload and another game, and its link opens it elsewhere", async (t) => {
  const route = routeAt([-9, -9], "12").slice(0, 12);
  const page = await open(t, link(route[0]));
  await walk(page, route);
  await page.waitForURL((url) => url.searchParams.get("place") === route[11].join());
  await page.reload();
  await settled(page);
  assert.equal(await remark(page), saying(11, route[11]));
  assert.equal(await remark(await open(t, "", { url: page.url() })), saying(0, route[11]));

  await playTab(page, "Free play");
  await page.locator(".play[data-code]").waitFor();
  await playTab(page, "Endless");
  await page.getByText(saying(11, route[11])).waitFor();
  await press(page, "New world");
  await page.getByText(saying(0, [0, 0])).waitFor();
  assert.match(search(page).get("world"), /^w1-\d+-b0p25-/);
  await press(page, "Continue");
  await page.getByRole("button", { name: world }).click();
  await page.getByText(saying(11, route[11])).waitFor();
});

test("a finger traces the way", async (t) => {
  const route = routeAt([0, 0], "6").slice(0, 6);
  const page = await open(t, link(route[0]), { device: phone });
  await frames(page);
  const [box, { scale, left, top }] = [
    await stage(page).boundingBox(),
    JSON.parse(await stage(page).getAttribute("data-frame")),
  ];
  // The player begins in the middle of the view.
  const [x, y] = [(1.5 * box.width - left) / scale - route[0][0], (1.5 * box.height - top) / scale - route[0][1]];
  const [touch, places] = [await touchScreen(page), route.map((place) => [x + place[0], y + place[1]])];
  let [finger] = await onScreen(page, places[0]);
  await touch("touchStart", finger);
  for (const place of places.slice(1)) {
    finger = towards(finger, ...(await onScreen(page, place)));
    await touch("touchMove", finger);
  }
  await touch("touchEnd");
  assert.equal(await remark(page), saying(5, route[5]));
});

test("Export gives the window around the player, with gaps where passages leave it", async (t) => {
  const page = await open(t, link(far));
  await press(page, "Export");
  await page.locator("[name=as]").selectOption("tiles");
  await page.getByText("Gaps where passages leave").click();
  const file = readFileSync(await download(page, "Download"), "utf8");
  const command = await page.locator("textarea[name=command]").inputValue();
  assert.match(command, /^maze world w1-7-b0p25-qz1v .*--open-border/);
  assert.equal(maze(...command.split(" ").slice(1, -2)), file);
  assert.match(file.split("\n")[0], /#[^#]#/);
});

test("a walk saved in version 1 opens", async (t) => {
  const saved = `{"version":1,"walks":{"walk-a":{"world":"w1-7-b0p25-qz1v","start":[-999999999999990,3],"place":[-1000000000000000,3],"back":"L","moves":70,"farthest":12}}}`;
  const before = (page) => page.addInitScript((text) => localStorage.setItem("maze.play", text), saved);
  const page = await open(t, "?mode=play&world=", { before });
  assert.deepEqual([await remark(page), await scores(page)], [saying(70, [-1e15, 3]), [12, 10]]);
  await press(page, "Undo");
  assert.equal(await remark(page), saying(71, [-1e15 - 1, 3]));
});

const storedWalks = (page) => page.evaluate(() => Object.values(JSON.parse(localStorage.getItem("maze.play")).walks));

for (const [name, before, asleep] of [
  ["tabs on one walk follow each other", 2, false],
  ["a tab that has not moved yet follows one from the same start", 0, false],
  ["a tab that slept through another's walk takes it up, and does not overwrite it", 2, true],
]) {
  test(name, async (t) => {
    const route = routeAt([0, 0], "14").slice(0, 22);
    const first = await open(t, link(route[0]), {
      reducedMotion: "reduce",
      before: (page) =>
        asleep &&
        page.addInitScript(() => {
          for (const type of ["storage", "visibilitychange"])
            addEventListener(type, (event) => event.stopImmediatePropagation(), true);
        }),
    });
    await walk(first, route.slice(0, before + 1));
    await first.waitForURL((url) => url.searchParams.get("place") === route[before].join());
    const second = await first.context().newPage();
    await second.goto(first.url());
    await settled(second);
    await walk(second, route.slice(before, 21));
    await second.waitForURL((url) => url.searchParams.get("place") === route[20].join());
    await second.close();
    if (asleep) await walk(first, route.slice(before, before + 2));
    await first.getByText(saying(20, route[20])).waitFor();
    await walk(first, route.slice(20));
    await first.waitForURL((url) => url.searchParams.get("place") === route[21].join());
    assert.deepEqual(
      (await storedWalks(first)).map(({ place, moves }) => [place, moves]),
      [[route[21], 21]],
    );
  });
}

test("an older address of one's own walk goes on with it, and a friend's place can still be begun anew", async (t) => {
  const route = routeAt([0, 0], "14").slice(0, 12);
  const page = await open(t, link(route[0]), { reducedMotion: "reduce" });
  const arrive = async (steps) => {
    await walk(page, steps);
    await page.waitForURL((url) => url.searchParams.get("place") === steps.at(-1).join());
  };
  await arrive(route);
  // This place is no longer on the way from the start.
  const turnedBack = page.url();
  await arrive(route.slice(8).reverse());
  for (const address of [turnedBack, link(route[0]), link(route[4])]) {
    await page.goto(new URL(address, page.url()).href);
    await page.getByText(saying(14, route[8])).waitFor();
  }
  await press(page, "Start a new one");
  await page.getByText(saying(0, route[4])).waitFor();
});

test("Loops keeps the place, and says that the score is another", async (t) => {
  const route = routeAt([40, 40], "8").slice(0, 5);
  const page = await open(t, link(route[0]));
  await walk(page, route);
  await page.getByRole("switch", { name: "Loops" }).click();
  await page.getByText(saying(0, route[4])).waitFor();
  assert.match(await page.locator(".notice").textContent(), /same place.*own score/);
  assert.doesNotMatch(search(page).get("world"), /-b0p/);
  const switched = async (moves, place) => {
    const world = search(page).get("world");
    await page.getByRole("switch", { name: "Loops" }).click();
    await page.waitForURL((url) => url.searchParams.get("world") !== world);
    await settled(page);
    assert.equal(await remark(page), saying(moves, place));
  };
  const stepAway = async () => {
    for (const key of ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"])
      if ((await remark(page)).startsWith("Moves 0 ")) await page.keyboard.press(key);
    await page.waitForURL((url) => url.searchParams.get("place") !== route[4].join());
  };
  // A walk that began here and went on must not take the player away.
  await stepAway();
  await page.goto(new URL(link(route[4]), page.url()).href);
  await page.getByText(saying(4, route[4])).waitFor();
  await switched(0, route[4]);
});

test("word that the server has gone is taken back when it returns", { skip: onSite }, async (t) => {
  let server = await serve();
  t.after(() => server.stop());
  const page = await open(t, link([0, 0]), { url: server.url });
  await server.stop();
  await press(page, "New world");
  const word = page.getByText("The server has gone away");
  await word.waitFor();
  server = await serve(new URL(server.url).host);
  await word.waitFor({ state: "detached" });
});
