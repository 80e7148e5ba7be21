// What an address opens, and what becomes of a bad one.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startWithoutBrowser } from "./dom.js";
import { table } from "./harness.js";

const open = await startWithoutBrowser(after);

async function visit(t, query) {
  const page = await open(t, `?${query}`);
  const shown = await page.evaluate(() => ({
    query: location.href.split("?")[1],
    notice: document.querySelector(".notice").textContent,
    remark: document.querySelector(".remark")?.textContent,
    code: document.querySelector("main > [data-code], .large")?.dataset.code,
    firstBoard: document.querySelector(".cards .card")?.dataset.code,
  }));
  await page.close();
  return shown;
}

test("recorded addresses keep their mazes", async (t) => {
  for (const [query, code] of table("testdata/frozen/addresses.tsv")) {
    assert.equal((await visit(t, query)).code, code, query);
  }
});

test("recorded days keep their mazes", async (t) => {
  for (const [day, code] of table("testdata/frozen/days.tsv").slice(0, 6)) {
    assert.equal((await visit(t, `mode=play&daily=${day}`)).code, code, day);
  }
});

test("bad input gives a notice on a page that still works", async (t) => {
  for (const [query, message] of [
    ["size=0", /"0".*4 to 200/],
    ["size=-3", /"-3".*4 to 200/],
    ["size=<b>x", /"<b>x"/],
    ["size=201", /"201".*4 to 200/],
    ["algo=nope", /"nope".*dfs, kruskal/],
    ["code=m1-dfs-10x14-7-0000", /damaged/],
    ["start=50,1", /50,1.*0 to 9/],
    ["mode=fly", /fly.*compare, learn/],
  ]) {
    const { notice, firstBoard } = await visit(t, `seed=7&${query}`);
    assert.match(notice, message);
    assert.match(firstBoard, /dfs-10x14-7/);
  }
});

test("a bad value in a link costs that value alone, in whichever mode", async (t) => {
  for (const [query, kept, message] of [
    ["size=999&shape=hex&ends=nope&braid=0.5", "shape=hex&braid=0.5", /999.*nope|nope.*999/],
    ["algo=prim,nope,eller&size=12", "algo=prim,kruskal,eller&size=12", /nope/],
    ["algo=prim,eller&shape=hex", "algo=prim,dfs,wilson&shape=hex", /eller/i],
    ["mode=play&code=m9-dfs&fog=1", "mode=play&fog=1", /newer version/],
    ["mode=play&size=6#file=AAAA", "mode=play&size=6", /damaged/],
    ["mode=play&daily=2027-13-45&size=6", "mode=play&size=6", /not a date/],
    ["mode=play&daily=2027-02-30", "mode=play", /not a date/],
    ["mode=play&level=99&shape=hex", "mode=play&shape=hex", /Level "99"/],
    ["mode=learn&side=99&lesson.algo=prim&step=0", "mode=learn&lesson.algo=prim&step=0", /99/],
    ["mode=learn&view=solve&race.size=1&size=6&step=0", "mode=learn&view=solve&size=6&step=0", /Maze size "1"/],
    ["mode=print&count=2&paper=b9&title=Hi", "mode=print&count=2&title=Hi", /b9/],
    ["mode=print&count=999&levels=1-2", "mode=print&levels=1-2", /Puzzles "999"/],
  ]) {
    const shown = await visit(t, `seed=7&${query}`);
    assert.match(shown.notice, message);
    assert.equal(shown.query, `seed=7&${kept}`);
  }
});

test("a day that is no date is refused", async (t) => {
  assert.match((await visit(t, "mode=play&daily=soon")).notice, /"soon" is not a date/);
});

test("a bad place or code is named, and the endless game opens", async (t) => {
  for (const [query, message] of [
    ["world=w1-7-b0p25-qz1v&place=1e3,2", /place “1e3,2”/],
    [`world=w1-7-b0p25-qz1v&place=${2 ** 53},0`, /whole numbers up to/],
    ["world=w1-7-b0p25-qz1w", /qz1w/],
  ]) {
    const { notice, remark } = await visit(t, `mode=play&${query}`);
    assert.match(notice, message);
    assert.equal(remark, "Moves 0 · Place 0, 0");
  }
});
