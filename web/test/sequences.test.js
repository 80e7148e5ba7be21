// Things done in an awkward order, or while the page is still loading.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { mazeJSON, moving, onSite, press, search, settled, start } from "./harness.js";

const open = await start(after);
const codeOf = (...flags) => mazeJSON("new", "--seed", "7", "--format", "json", ...flags).code;

async function visit(page, name) {
  await page.getByRole("link", { name, exact: true }).click();
  await settled(page);
  assert.equal(await page.locator(".notice").textContent(), "");
}

test("an algorithm that needs a plain board never shuts the way to another mode", async (t) => {
  const page = await open(t, "?seed=7&mask=ring&size=22&mode=learn");
  await page.locator("[name=algorithm]").selectOption("eller");
  await visit(page, "Compare");
  await page.locator('.cards [data-code^="m1-dfs"][data-code*="-m22x22"]').waitFor();
  const code = codeOf("--shape", "hex", "--size", "6");
  const played = await open(t, `?algo=eller,division,wilson&mode=play&code=${code}`);
  await visit(played, "Compare");
  await played.locator(`.cards [data-code="${code}"]`).waitFor();
});

test("a size past the limit takes the nearest, says so, and keeps the switches", async (t) => {
  const page = await open(t, "?seed=7");
  await page.getByRole("switch", { name: "Solution" }).click();
  await page.locator("[name=size]").fill("2");
  await page.keyboard.press("Enter");
  assert.equal(await page.locator(".size + .hint").textContent(), "Changed to fit: Maze size → 4.");
  await settled(page);
  assert.deepEqual([await page.locator("[name=size]").inputValue(), search(page).get("solution")], ["4", "0"]);
});

test("the race keeps its place in the other language", async (t) => {
  const page = await open(t, "?seed=7&mode=learn&view=solve", moving);
  await page.waitForFunction(() => Number(document.querySelector(".lane b").textContent) > 5);
  await press(page, "한글");
  await settled(page);
  assert.ok(Number(await page.locator(".lane b").first().textContent()) > 5);
});

test("a double click opens one Export, and Back closes it", async (t) => {
  const page = await open(t, "?seed=7&at=12");
  await visit(page, "Play");
  await page.getByRole("button", { name: "Export" }).evaluate((button) => [button.click(), button.click()]);
  await page.locator("[name=as]").first().waitFor();
  assert.equal(await page.locator("dialog").count(), 1);
  await page.goBack();
  await page.locator("dialog").waitFor({ state: "detached" });
});

test("a new seed for the book keeps the maze that was opened", async (t) => {
  const code = codeOf("--size", "6");
  const page = await open(t, `?mode=print&count=2&code=${code}`);
  await press(page, "New seed");
  assert.deepEqual([search(page).get("code"), search(page).has("print.seed")], [code, true]);
});

test("a run that was stopped does not start again with the next maze", async (t) => {
  const page = await open(t, "?seed=7&size=150&at=0&evidence=runs");
  await press(page, "Stop");
  await press(page, "New seed");
  await settled(page);
  assert.equal(await page.getByRole("button", { name: "Stop" }).isVisible(), false);
});

test("lessons leave Compare's boards alone", async (t) => {
  const page = await open(t, "?seed=7&mode=learn");
  for (const algorithm of ["kruskal", "wilson"]) await page.locator("[name=algorithm]").selectOption(algorithm);
  await visit(page, "Compare");
  const lists = await page.locator(".cards [name=algorithm]").evaluateAll((all) => all.map(({ value }) => value));
  assert.deepEqual(lists, ["dfs", "kruskal", "wilson"]);
  await visit(page, "Learn");
  assert.match(await page.locator(".learn").getAttribute("data-code"), /^m1-wilson-5x5-7-/);
});

async function makeWord(page, word) {
  await press(page, "Paint, word or image…");
  await page.locator("[name=word]").fill(word);
  await press(page, "Use this outline");
  await settled(page);
}

test("Print stays open on a book that cannot be made, and takes a mask that is made later", async (t) => {
  const page = await open(t, "?seed=7&mode=print&count=4&levels=1-10");
  await page.locator("[name=mask]").selectOption("");
  await visit(page, "Compare");
  await page.locator("summary").click();
  await makeWord(page, "STAR");
  await visit(page, "Print");
  assert.equal(await page.locator("[name=mask]").inputValue(), search(page).get("mask"));
  assert.match(await page.locator(".form .aside.problem").textContent(), /level/);
  await page.locator("[name=from]").selectOption("4");
  await page.locator("[name=to]").selectOption("5");
  await page.locator(".pages img").first().waitFor();
  assert.equal(await page.locator(".aside").count(), 0);
  const shared = search(page).get("mask");
  await makeWord(page, "O");
  assert.deepEqual([search(page).get("mask"), search(page).get("outline")?.slice(0, 6)], [shared, "24x24."]);
});

test("a title typed while the preview loads keeps its letters", async (t) => {
  const page = await open(t, "?seed=7&mode=print&count=2");
  await page.locator("[name=count]").fill("40");
  await page.locator("[name=title]").pressSequentially("My ");
  await page.getByText(/^40 mazes/).waitFor();
  await page.keyboard.type("book");
  assert.equal(await page.locator("[name=title]").inputValue(), "My book");
});

// Only requests over HTTP can be held up.
if (!onSite) {
  async function hold(page, operation) {
    let resolve;
    const promise = new Promise((done) => {
      resolve = done;
    });
    await page.route(`**/api/v1/${operation}?*`, (route) => promise.then(() => route.continue()));
    return () => resolve() ?? settled(page);
  }

  test("a lesson that loads slowly begins at its beginning", async (t) => {
    const page = await open(t, "?seed=7&mode=learn&speed=4", moving);
    const release = await hold(page, "maze");
    await page.locator("[name=algorithm]").selectOption("wilson");
    await page.waitForTimeout(700);
    assert.equal(search(page).get("step"), null);
    await release();
    assert.ok(await page.getByRole("button", { name: "Pause" }).isVisible());
  });

  test("a choice made before the engine has resolved the last one keeps both", async (t) => {
    const page = await open(t, "?seed=7");
    const release = await hold(page, "choose");
    const lists = page.locator(".cards [name=algorithm]");
    await lists.nth(0).selectOption("prim");
    await lists.nth(1).selectOption("eller");
    await release();
    await page.waitForURL(/algo=prim,eller,wilson/);
  });

  test("controls used before the first mazes arrive act on the right board, and spoil no link", async (t) => {
    const page = await open(t, "?seed=7&at=3");
    const release = await hold(page, "maze");
    await page.reload();
    await press(page, "Step");
    await page.waitForTimeout(200);
    assert.equal(search(page).get("at"), "3");
    await page.locator(".cards [name=algorithm]").nth(2).selectOption("prim");
    await release();
    assert.equal(search(page).get("algo"), "dfs,kruskal,prim");
  });
}
