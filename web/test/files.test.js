import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { maze, mazeJSON, onSite, press, root, search, settled, start } from "./harness.js";

const open = await start(after);
const folder = mkdtempSync(join(tmpdir(), "maze-"));
after(() => rmSync(folder, { recursive: true }));

async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return file.path();
}

const bring = (page, type, bytes) =>
  page.evaluate(
    ([kind, content]) => {
      const data = new DataTransfer();
      if (kind === "paste") data.setData("text/plain", new TextDecoder().decode(Uint8Array.from(content)));
      else data.items.add(new File([Uint8Array.from(content)], "maze"));
      const target = document.querySelector("dialog") ?? document.body;
      target.dispatchEvent(
        kind === "paste"
          ? new ClipboardEvent(kind, { clipboardData: data, bubbles: true })
          : new DragEvent(kind, { dataTransfer: data, bubbles: true }),
      );
    },
    [type, [...Buffer.from(bytes)]],
  );

for (const recipe of [
  "algo=binary-tree&start=2,3",
  "algo=growing-tree&bias=-0.5&shape=hex&braid=0.25&ends=border",
  "mask=star&size=24",
]) {
  test(`the link, the command and the Go program make the maze on screen: ${recipe}`, async (t) => {
    const page = await open(t, `?seed=hello&${recipe}`);
    const code = await page.locator(".cards .card").first().getAttribute("data-code");
    await press(page, "Export");
    const text = (name) => page.locator(`textarea[name=${name}]`).inputValue();
    const want = maze("convert", code, "--format", "svg");
    assert.equal(readFileSync(await download(page, "Download"), "utf8"), want);
    assert.equal(maze(...(await text("command")).split(" ").slice(1, -2), "--format", "svg"), want);
    writeFileSync(join(folder, "main.go"), await text("go"));
    assert.equal(execFileSync("go", ["run", join(folder, "main.go")], { cwd: root, encoding: "utf8" }), want);
    const played = await open(t, "", { url: await text("link") });
    assert.equal(await played.locator(".play").getAttribute("data-code"), code);
    // Back in Compare the code is spelled out, and is still the same maze.
    await played.getByRole("link", { name: "Compare" }).click();
    await played.locator(`.cards [data-code="${code}"]`).waitFor();
  });
}

test("Export writes wide tiles for any board, and a Tiled map with its tileset", async (t) => {
  const page = await open(t, "?seed=7");
  await press(page, "Export");
  await page.locator("[name=board]").selectOption("3");
  await page.waitForFunction(
    () => [...document.querySelectorAll("[name=code]")].map(({ value }) => value.slice(0, 9)).join() === "m1-wilson",
  );
  await page.locator("[name=as]").selectOption("tiles");
  await page.locator("[name=corridorWidth]").fill("2");
  const want = maze("new", "--size", "10x14", "--seed", "7", "--format", "tiles", "--corridor-tiles", "2");
  assert.equal(readFileSync(await download(page, "Download"), "utf8"), want);
  const names = [];
  page.on("download", (file) => names.push(file.suggestedFilename()));
  await page.locator("[name=as]").selectOption("tmj");
  await Promise.all([page.waitForEvent("download", () => names.length === 2), press(page, "Download")]);
  assert.deepEqual(names.sort(), ["maze-tileset.png", "maze.tmj"]);
});

test("pasted text is solved, survives a reload, and can be played", async (t) => {
  const page = await open(t, "?seed=7");
  await bring(page, "paste", "#####\r\n#s  #\r\n# # #\r\n#  g#\r\n#####");
  await page.getByText("Your maze 5×5 · loops 1").waitFor();
  await page.reload();
  await settled(page);
  await page.getByRole("link", { name: "Play this" }).click();
  await page.locator(".arena [data-cell]").waitFor();
  for (const key of ["Right", "Right", "Down", "Down"]) await page.keyboard.press(`Arrow${key}`);
  await page.getByText("4 (best possible 4)").waitFor();
});

test("a dropped image is solved, or becomes a mask in the mask editor", async (t) => {
  const image = join(folder, "maze.png");
  maze("new", "--size", "9", "--seed", "2", "--format", "tile-png", "-o", image);
  const page = await open(t, "?seed=7&mode=learn&view=solve");
  await page.locator("summary").click();
  await press(page, "Paint, word or image…");
  await bring(page, "drop", readFileSync(image));
  await page.locator("[name=threshold]:enabled").waitFor();
  await press(page, "Use this mask");
  await page.waitForURL(/mask=19x19\./);
  await bring(page, "drop", readFileSync(image));
  await page.getByText("Your maze 19×19 · perfect").waitFor();
  await press(page, "Skip to the end");
  assert.match(
    await page.locator(".lane .numbers").first().textContent(),
    new RegExp(`Length ${mazeJSON("solve", image, "--json").moves + 1}$`),
  );
});

test("a broken file names its place and loses nothing, and a maze with no route says so", async (t) => {
  const page = await open(t, "?seed=7");
  await bring(page, "drop", "#####\n#S#S#\n#  G#\n#####\n");
  await page.getByText(/line 2, column 4/).waitFor();
  assert.equal(search(page).get("mode"), null);
  await page.locator("textarea[name=text]").fill("#####\n#S#G#\n#####\n");
  await page.locator("dialog").getByRole("button", { name: "Open" }).click();
  await page.getByText("no route from start to goal").waitFor();
});

test("Print previews a book, and two clicks give its PDF", async (t) => {
  const page = await open(t, "?seed=7");
  await page.getByRole("link", { name: "Print" }).click();
  await page.waitForFunction(
    () => [...document.querySelectorAll(".pages img")].filter((image) => image.naturalWidth).length === 6,
  );
  const pdf = await download(page, "Download the book (PDF)");
  execFileSync("qpdf", ["--check", pdf]);
  const pages = execFileSync("qpdf", ["--show-npages", pdf], { encoding: "utf8" }).trim();
  assert.match(await page.locator(".order .summary").textContent(), new RegExp(`^20 mazes.*, ${pages} pages$`));
  execFileSync("qpdf", ["--check", await download(page, "Only the current maze (PDF)")]);
});

test("a Korean book takes a font from the system, or in a browser from the user", async (t) => {
  const page = await open(t, "?seed=7&mode=print&lang=ko&count=2&title=<b>우리집");
  assert.equal(await page.getByText("글꼴 고르기").isVisible(), onSite);
  if (onSite) {
    await press(page, "책 내려받기 (PDF)");
    await page.getByText("글자가 있는 글꼴이 없습니다").waitFor();
    await page
      .locator("[name=font]")
      .setInputFiles(execFileSync("fc-match", ["-f", "%{file}", "NanumGothic:lang=ko"], { encoding: "utf8" }));
  }
  assert.match(
    execFileSync("pdftotext", [await download(page, "책 내려받기 (PDF)"), "-"], { encoding: "utf8" }),
    /<b>우리집/,
  );
});

test("with no Korean font at hand, the first download still works, with English labels", async (t) => {
  const page = await open(t, "?seed=7&mode=print&lang=ko&count=2");
  assert.equal(await page.getByText("안내말을 영어로 넣었습니다").isVisible(), onSite);
  const text = execFileSync("pdftotext", [await download(page, "책 내려받기 (PDF)"), "-"], { encoding: "utf8" });
  assert.match(text, onSite ? /Answers/ : /정답/);
});

test("Play says what the reader assumed about a file, as the race does", async (t) => {
  const page = await open(t, "?seed=7");
  await bring(page, "paste", "#####\n#   #\n# # #\n#   #\n#####");
  const assumed = await page.locator(".race .remark:not(:empty)").textContent();
  await page.getByRole("link", { name: "Play this" }).click();
  await page.locator(".scores").getByText(assumed).waitFor();
});
