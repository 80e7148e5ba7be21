// Print's three products, each against its PDF.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { download, mazeJSON, phone, press, search, settled, start } from "./harness.js";

const open = await start(after);

const textOf = (path) => execFileSync("pdftotext", ["-raw", path, "-"], { encoding: "utf8" });

/** The code on each page, which may take several lines. */
const codesOf = (path) =>
  textOf(path)
    .split("\f")
    .flatMap((page) => /m1-[a-z0-9\n-]+/.exec(page)?.[0].replaceAll("\n", "") ?? []);

test("one sheet follows the whole form, and has an answer", async (t) => {
  const page = await open(t, "?seed=7&mode=print&for=preschool&codes=1&title=Friday");
  await press(page, "One sheet");
  const code = async () => codesOf(await download(page, "Download the sheet (PDF)"))[0];
  const easy = await code();
  await page.locator("[name=for]").selectOption("kids");
  assert.ok(mazeJSON("stats", await code(), "--json").effort > 2 * mazeJSON("stats", easy, "--json").effort);
  await page.locator("[name=mask]").selectOption("heart");
  await page.locator("[name=shape]").selectOption("hex");
  const heart = await code();
  assert.match(heart, /-hex\d+x\d+-.*-m\d+x\d+/);
  await press(page, "New seed");
  assert.notEqual(await code(), heart);
  const answer = await download(page, "Answer (PDF)");
  assert.match(textOf(answer), /^Friday\nAnswer/);
  assert.deepEqual(codesOf(answer), [await code()]);
});

test("a class gets different sheets, and their answers in the same order", async (t) => {
  const page = await open(t, "?seed=7&mode=print&for=kids&codes=1&theme=space");
  await press(page, "A class set");
  await page.locator("[name=sheets]").fill("12");
  await page.keyboard.press("Enter");
  const sheets = await download(page, "Download the sheets (PDF)");
  assert.equal(new Set(codesOf(sheets)).size, 12);
  assert.match(textOf(sheets), /moon/);
  assert.deepEqual(codesOf(await download(page, "Answers (PDF)")), codesOf(sheets));
});

test("a word made in Compare is printed, and so is a Korean name", async (t) => {
  const page = await open(t, "?seed=7&at=12");
  await page.locator(".more summary").click();
  await press(page, "Paint, word or image…");
  await page.locator("[name=word]").fill("Charlotte");
  await press(page, "Use this outline");
  await settled(page);
  await page.getByRole("link", { name: "Print" }).click();
  await press(page, "One sheet");
  await page.locator(".more summary").click();
  await page.locator("[name=codes]").check();
  assert.equal(await page.locator("[name=name]").inputValue(), "Charlotte");
  const masked = async () => assert.match(codesOf(await download(page, "Download the sheet (PDF)"))[0], /-m\d+x\d+/);
  await masked();
  await page.locator("[name=name]").fill("김서준");
  await page.keyboard.press("Enter");
  await masked();
  assert.equal(await page.locator(".problem:visible").count(), 0);
});

test("an opened maze is the sheet, until a new one is asked for", async (t) => {
  const code = "m1-wilson-10x14-7-6738";
  const page = await open(t, `?mode=print&print=sheet&code=${code}`);
  assert.deepEqual(codesOf(await download(page, "Download the sheet (PDF)")), [code]);
  assert.equal(await page.locator("[name=shape]").isVisible(), false);
  await page.locator('[name="print.maze"]').selectOption("new");
  assert.notDeepEqual(codesOf(await download(page, "Download the sheet (PDF)")), [code]);
  assert.equal(search(page).get("code"), code);
});

test("on a phone the settings come first, and a note follows its control", async (t) => {
  const page = await open(t, "?seed=7&mode=print&for=kids&count=2", { device: phone });
  const top = async (selector) => (await page.locator(selector).first().boundingBox()).y;
  const [choice, count, note, levels] = await Promise.all(
    [".products", "[name=count]", ".note", "[name=from]"].map(top),
  );
  assert.ok(choice < count && count < note && note < levels);
  assert.ok((await top("[name=labels]")) < (await top(".pages img")));
});

test("a chosen font sets the text and can be removed, and no error has a path", async (t) => {
  const page = await open(t, "?seed=7&mode=print&for=kids&count=1");
  const fonts = async () =>
    execFileSync("pdffonts", [await download(page, "Download the book (PDF)")], { encoding: "utf8" });
  await page.locator(".more summary").click();
  await page.locator("[name=font]").setInputFiles({ name: "a.ttf", mimeType: "font/ttf", buffer: Buffer.from("no") });
  await page.getByText('"a.ttf" is not a font').waitFor();
  const nanum = execFileSync("fc-match", ["-f", "%{file}", "NanumGothic"], { encoding: "utf8" });
  await page.locator("[name=font]").setInputFiles(nanum);
  await settled(page);
  assert.match(await fonts(), /NanumGothic/);
  await press(page, "Remove the font");
  assert.doesNotMatch(await fonts(), /NanumGothic/);
  await page.locator("[name=title]").fill("우리집🧭");
  await page.keyboard.press("Enter");
  assert.doesNotMatch(await page.locator(".form .problem:visible").textContent(), /\//);
});
