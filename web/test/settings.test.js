// The settings, what the boards' captions say of them, and the maze that the modes share.
// Every pair of choices is tested in Go: see choose_release_test.go in cmd/internal/api.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { countColours, mazeJSON, onSite, phone, press, search, settled, start } from "./harness.js";

const open = await start(after);
const codes = (page) => page.locator(".cards .card").evaluateAll((cards) => cards.map((card) => card.dataset.code));
const shownCode = (page) => page.locator("main > div").getAttribute("data-code");

async function choose(page, ...choices) {
  for (const [name, value] of choices.map((choice) => choice.split("="))) {
    await page.locator(`[name=${name}]`).selectOption(value);
    await settled(page);
  }
}

async function visit(page, ...names) {
  for (const name of names) {
    await page.getByRole("link", { name, exact: true }).click();
    await settled(page);
  }
}

async function withSettings(t, query, options) {
  const page = await open(t, `?seed=7&${query}`, options);
  await page.locator("summary").click();
  return page;
}

test("each kind shows what applies to it, with a line for each, and leaving it brings the first mazes back", async (t) => {
  const page = await withSettings(t, "at=12&shape=hex&braid=0.5&keys=2");
  const first = await codes(page);
  for (const [kind, names] of [
    ["rooms", "mask kind rooms corridors room-size floors braid ends keys"],
    ["cave", "shape mask kind floors ends keys"],
    ["weave", "mask kind weave braid ends route keys"],
    ["floors", "mask kind floors weave braid trim ends route keys"],
    ["reveal", "kind reveal"],
    ["", "shape mask kind braid trim ends route keys"],
  ]) {
    await choose(page, `kind=${kind}`);
    const shown = await page
      .locator(".more :is(select, input):visible")
      .evaluateAll((all) =>
        all.map((it) => [it.name, document.getElementById(it.getAttribute("aria-describedby")).textContent]),
      );
    assert.equal(shown.map(([name]) => name).join(" "), names);
    assert.ok(shown.every(([, help]) => help.endsWith(".")));
    assert.equal(await page.locator(".problem:not(:empty), .notice:not(:empty)").count(), 0);
    assert.ok((await page.locator(".aside").count()) <= 1);
  }
  assert.deepEqual(await codes(page), first);
});

test("a dungeon and a heart go together in either order, and a choice that cannot has its reason", async (t) => {
  const one = await withSettings(t, "at=12");
  await choose(one, "kind=rooms", "rooms=6", "mask=heart");
  const other = await withSettings(t, "at=12");
  await choose(other, "mask=heart", "kind=rooms", "rooms=6");
  assert.deepEqual(await codes(one), await codes(other));
  assert.match((await codes(one))[0], /-m.*-o6-/);
  const barred = one.locator("[name=algorithm] optgroup").first();
  assert.deepEqual(
    [await barred.getAttribute("label"), await barred.locator(":disabled").first().textContent()],
    ["Not here: it carves whole rectangles of square cells only", "Binary tree"],
  );
});

test("a link's bad value is named in its control's units, in the notice and beside the control", async (t) => {
  const page = await withSettings(t, "at=12&route=0.99");
  for (const place of [".notice", ".more .aside"])
    assert.match(await page.locator(place).textContent(), /“Long route: \d\d%”/);
});

test("a hidden picture stands out, under captions that are true of it", async (t) => {
  const page = await open(t, "?seed=7&size=40&reveal=heart&at=4");
  assert.doesNotMatch(await page.locator(".cards").textContent(), /equally likely|short branches|long corridors/);
  assert.match(await page.locator(".cards .caption").first().textContent(), /^Row by row/);
  await press(page, "Skip to the end");
  const filled = async () => (await countColours(page.locator(".cards .board").first(), ["#ff4f9a"]))["#ff4f9a"];
  assert.ok((await filled()) > 20_000);
  await page.getByRole("switch", { name: "Solution" }).click();
  assert.equal(await filled(), 0);
});

test("the race says when a search did the work, and why the wall follower circles", async (t) => {
  const said = async (query) =>
    (await open(t, `?seed=7&mode=learn&view=solve&step=9999&${query}`)).locator(".race").textContent();
  const looped = await said("braid=1&ends=centre");
  assert.match(looped, /then a search.*never reaches the goal.*Cells filled: 0; left: 140/s);
  assert.doesNotMatch(looped, /what is left is the route/);
  assert.match(await said("rooms=4&size=16"), /starts in the open/);
  assert.match(await said(""), /what is left is the route(?!.*(cannot fill|islands))/s);
});

test("a phone gives three floors the whole width", async (t) => {
  const page = await open(t, "?seed=7&mode=learn&view=solve&floors=3&step=9", { device: phone });
  assert.ok((await page.locator(".lane .board").first().boundingBox()).width > 340);
});

test("a lesson gets its algorithm back with its shape", async (t) => {
  const page = await open(t, "?seed=7&mode=learn&step=0");
  await choose(page, "algorithm=eller", "shape=hex");
  assert.match(await shownCode(page), /dfs-hex/);
  await choose(page, "shape=square");
  assert.match(await shownCode(page), /eller-5x5/);
});

test("Solving's own choices are fitted to what Compare chooses later", async (t) => {
  const page = await withSettings(t, "at=12&race.braid=0.5");
  await choose(page, "kind=cave");
  await visit(page, "Learn", "Solving");
  assert.match(await page.locator(".notice").textContent(), /^Kept for later.*Loops/);
  assert.match(await shownCode(page), /-c1?-/);
});

test("Compare says that an edited maze is current, and keeps it when a board takes its place", async (t) => {
  for (const leave of [(page) => page.locator(".cards .board").nth(1).click(), (page) => press(page, "New seed")]) {
    const page = await open(t, "?seed=7&mode=learn&view=edit");
    await press(page, "Open all walls");
    await page.waitForURL(/#file=/);
    const { hash } = new URL(page.url());
    await visit(page, "Compare");
    await page.getByText("Your own maze is the current one").waitFor();
    assert.equal(await page.locator(".chosen").count(), 0);
    await leave(page);
    await settled(page);
    const code = await page.locator(".chosen").getAttribute("data-code");
    for (const tabs of [["Learn", "Solving"], ["Play"]]) {
      await visit(page, ...tabs);
      assert.equal(await shownCode(page), code);
    }
    await visit(page, "Compare");
    await page.reload();
    await visit(page, "Back to my maze");
    await page.waitForURL((url) => url.hash === hash);
    assert.equal(mazeJSON("stats", page.url(), "--json").deadEnds, 0);
  }
});

test("a stored link with a kept file opens Compare's board, and that file as it was read", async (t) => {
  const page = await open(t, "?seed=7&at=12#kept=eJxTVgYCLuVgBQUgqawMIt2hbKA4AD5NA-M?goal=3%2C1");
  assert.match(await page.locator(".chosen").getAttribute("data-code"), /dfs-10x14-7/);
  await visit(page, "Back to my maze");
  await press(page, "Skip to the end");
  assert.match(await page.locator(".lane .numbers").first().textContent(), /Length 3$/);
});

test("Edit opens the maze that was just raced", async (t) => {
  const page = await open(t, "?seed=7&mode=learn&view=solve&step=0");
  await choose(page, "algorithm=prim");
  const raced = await shownCode(page);
  await visit(page, "Edit");
  assert.deepEqual([await shownCode(page), raced.includes("prim")], [raced, true]);
});

// Only requests over HTTP can be cut off.
if (!onSite) {
  test("when a request fails, the seed goes back to the boards' and the count stops, until they are tried again", async (t) => {
    const page = await open(t, "?seed=7&at=12");
    const failing = async (operation, act) => {
      await page.route(`**/api/v1/${operation}?*`, (route) => route.abort());
      await act();
      await page.getByText("The server has gone away").waitFor();
      await settled(page);
      await page.unrouteAll();
    };
    await failing("maze", () =>
      page
        .locator("[name=seed]")
        .fill("8")
        .then(() => page.keyboard.press("Enter")),
    );
    await page.waitForURL(/seed=7/);
    assert.equal(await page.locator("[name=seed]").inputValue(), "7");
    await press(page, "Try again");
    await page.locator('.cards [data-code*="dfs-10x14-8"]').waitFor();
    await page.waitForURL(() => search(page).get("seed") === "8");
    await failing("fairness", () => press(page, "Is it fair?"));
    assert.equal(await page.getByText("Counting…").isVisible(), false);
    await press(page, "Try again");
    await page.locator(".trees").waitFor();
  });
}
