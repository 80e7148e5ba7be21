// The editor of outlines.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { press, search, settled, start } from "./harness.js";

const open = await start(after);

async function openEditor(page) {
  await page.locator("details").evaluate((details) => Object.assign(details, { open: true }));
  await press(page, "Paint, word or image…");
}

/** Pastes a picture of 960×960 pixels, and returns whether the outline holds some places, given as shares of its sides. */
async function paste(page, drawing, act = () => {}) {
  await openEditor(page);
  await press(page, "Clear");
  await page.evaluate((content) => {
    const clipboardData = new DataTransfer();
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="960" height="960">${content}</svg>`;
    clipboardData.items.add(new File([svg], "picture", { type: "image/svg+xml" }));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, drawing);
  await page.locator("[name=threshold]:enabled").waitFor();
  await act();
  await press(page, "Use this outline");
  await settled(page);
  const bytes = Buffer.from(search(page).get("mask").split(".")[1], "base64url");
  return (...places) =>
    places.map(([x, y]) => 48 * Math.floor(48 * y) + Math.floor(48 * x)).map((i) => (bytes[i >> 3] >> (i & 7)) & 1);
}

const paper = (colour) => `<path d="M0 0h960v960H0z" fill="${colour}"/>`;

test("a pasted picture is told from its background by any colour", async (t) => {
  const page = await open(t, "?seed=7&at=12");
  for (const [background, colour] of [
    ["white", "yellow"],
    ["navy", "black"],
    ["none", "white"],
  ]) {
    const holds = await paste(page, `${paper(background)}<circle cx="480" cy="480" r="400" fill="${colour}"/>`);
    assert.deepEqual(holds([0.5, 0.5], [0.12, 0.5], [0.12, 0.12], [0.99, 0.5]), [1, 1, 0, 0], colour);
    assert.equal(search(page).get("mode"), null);
  }
});

test("a pen's outline with a gap is filled, and without that is still one piece", async (t) => {
  const page = await open(t, "?seed=7&at=12");
  const fish = `${paper("#eee8dd")}<path d="M100 465Q380 100 700 440L880 300V660L700 520Q380 860 100 495" fill="none" stroke="#226" stroke-width="3"/>`;
  const places = [
    [0.4, 0.5],
    [0.86, 0.5],
    [0.74, 0.3],
    [0.05, 0.5],
  ];
  assert.deepEqual((await paste(page, fish))(...places), [1, 1, 0, 0]);
  assert.equal(await page.locator(".remark").textContent(), "");
  const unfilled = await paste(page, fish, () => page.getByRole("switch", { name: "Fill the inside" }).click());
  assert.deepEqual(unfilled(...places, [0.917, 0.5]), [0, 0, 0, 0, 1]);
  assert.equal(await page.locator(".remark").textContent(), "");
});

test("the word is still there when the editor is opened again", async (t) => {
  const page = await open(t, "?seed=7&at=12");
  await openEditor(page);
  await page.locator("[name=word]").fill("HI");
  await press(page, "Use this outline");
  await page.waitForURL(/mask=/);
  for (const before of [() => settled(page), () => page.reload().then(() => settled(page))]) {
    await before();
    await openEditor(page);
    assert.equal(await page.locator("[name=word]").inputValue(), "HI");
    await page.keyboard.press("Escape");
  }
});

test("a word that runs from the right is drawn from the right", async (t) => {
  const page = await open(t, "?seed=7&at=12");
  await openEditor(page);
  // Yod comes first, and is a small mark near the top. Shin is large.
  await page.locator("[name=word]").fill("\u05d9\u05e9");
  await press(page, "Use this outline");
  await page.waitForURL(/mask=/);
  const [size, pixels] = search(page).get("mask").split(".");
  const [[width, height], bytes] = [size.split("x").map(Number), Buffer.from(pixels, "base64url")];
  const on = Array.from({ length: width * height }, (_, i) => i).filter((i) => (bytes[i >> 3] >> (i & 7)) & 1);
  const lowest = Math.floor(on.at(-1) / width);
  const meanColumn = (cells) => cells.reduce((sum, i) => sum + (i % width), 0) / cells.length;
  assert.ok(meanColumn(on.filter((i) => i / width >= lowest - 3)) < meanColumn(on) - 1, "shin is on the left");
});
