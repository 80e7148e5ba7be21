import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";
import {
  countColours,
  download,
  maze,
  mazeJSON,
  mazeOn,
  onSite,
  press,
  root,
  search,
  settled,
  start,
} from "./harness.js";

const open = await start(after);
const folder = mkdtempSync(join(tmpdir(), "maze-"));
after(() => rmSync(folder, { recursive: true }));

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

const recipes = [
  "algo=binary-tree&start=2,3",
  "algo=growing-tree&bias=-0.5&shape=hex&braid=0.25&ends=border",
  "mask=star&size=24",
  "algo=dfs&root=random&ends=random&route=0.3&weave=0.5&floors=2&keys=1",
  "algo=wilson&cave=1&size=20",
  "algo=wilson&rooms=3&trim=0.5&size=20",
  "algo=wilson&reveal=heart&size=20",
];

/** Runs Go programs as one, since linking takes most of the time, and returns what they print in turn. */
function runAll(programs) {
  const sources = programs
    .map((source) => source.split("func main()"))
    .map(([head, body]) => `${head}func init()${body}`);
  const files = [...sources, "package main\nfunc main() {}"].map((source, i) => {
    const file = join(folder, `${String(i).padStart(2, "0")}.go`);
    writeFileSync(file, source);
    return file;
  });
  return execFileSync("go", ["run", ...files], { cwd: root, encoding: "utf8" });
}

test("the link, the command and the Go program make the maze on screen", async (suite) => {
  const [programs, pictures] = [[], []];
  for (const recipe of recipes) {
    await suite.test(recipe, async (t) => {
      const page = await open(t, `?seed=hello&${recipe}`);
      const code = await page.locator(".cards .card").first().getAttribute("data-code");
      await press(page, "Export");
      const text = (name) => page.locator(`textarea[name=${name}]`).inputValue();
      const want = maze("convert", code, "--format", "svg");
      assert.equal(readFileSync(await download(page, "Download"), "utf8"), want);
      assert.equal(maze(...(await text("command")).split(" ").slice(1, -2), "--format", "svg"), want);
      programs.push(await text("go"));
      pictures.push(want);
      const played = await open(t, "", { url: await text("link") });
      assert.equal(await played.locator(".play").getAttribute("data-code"), code);
      // Back in Compare the code is spelled out, and is still the same maze.
      await played.getByRole("link", { name: "Compare" }).click();
      await played.locator(`.cards [data-code="${code}"]`).waitFor();
    });
  }
  assert.equal(runAll(programs), pictures.join(""));
});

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
  await page.locator(".more summary").click();
  await press(page, "Paint, word or image…");
  await bring(page, "drop", readFileSync(image));
  await page.locator("[name=threshold]:enabled").waitFor();
  await press(page, "Use this outline");
  await page.waitForURL(/mask=19x19\./);
  await bring(page, "drop", readFileSync(image));
  await page.getByText("Your maze 19×19 · perfect").waitFor();
  await press(page, "Skip to the end");
  assert.match(
    await page.locator(".lane .numbers").first().textContent(),
    new RegExp(`Length ${mazeJSON("solve", image, "--json").moves + 1}$`),
  );
});

/** Our PNG has its record in the chunk after the header. */
const withoutRecord = (png) => Buffer.concat([png.subarray(0, 33), png.subarray(33 + 12 + png.readUInt32BE(33))]);
const svgWithoutRecord = (svg) => svg.replace(/<metadata.*<\/metadata>/, "");

test("our own PNG and SVG open as their maze, unless they were changed", async (t) => {
  const page = await open(t, "?seed=7&mode=play");
  const drawn = (name, ...flags) => {
    maze(...flags, "-o", join(folder, name));
    return readFileSync(join(folder, name));
  };
  const cases = [
    ["--shape hex --keys 2 --size 8", "png", "--solution"],
    ["--shape hex --keys 2 --size 9", "svg", "--solution --distances --width-mm 30"],
    ["--weave 1 --floors 3 --size 9", "svg", "--background transparent --wall-color white"],
    ["--shape circle --keys 1 --size 5", "svg", "--cell 700"],
    ["--shape triangle --size 20", "svg", "--cell 6 --distances"],
    ["--keys 1 --size 20", "svg", "--cell 3"],
    ["--size 150 --ends farthest", "svg", "--no-marks"],
    ["--size 200 --ends farthest", "png", "--distances"],
  ];
  for (const [recipe, format, style] of cases) {
    const { code } = mazeJSON("new", ...recipe.split(" "), "--seed", "6", "--format", "json");
    await bring(page, "drop", drawn(`own.${format}`, "convert", code, ...style.split(" ")));
    await page.locator(`.play[data-code="${code}"]`).waitFor();
  }

  const keyed = ["new", "--shape", "hex", "--keys", "1", "--size", "7", "--seed", "1"];
  const uncoded = join(folder, "uncoded.json");
  writeFileSync(uncoded, JSON.stringify({ ...mazeJSON(...keyed, "--format", "json"), code: "" }));
  await page.getByRole("link", { name: "Learn" }).click();
  await bring(page, "drop", drawn("own.svg", "convert", uncoded));
  await page.getByText("Your maze 7×7").waitFor();
  const wall = '<path d="M0 120H300" stroke="black" stroke-width="3"/></svg>';
  await bring(page, "drop", maze(...keyed, "--format", "svg").replace("</svg>", wall));
  await page.getByText(/keys, crossings or floors.*changed at pixel/).waitFor();
  await bring(page, "drop", maze(...keyed, "--format", "svg", "--cell", "3").replace("<title>", " <title>"));
  await page.getByText(/keys, crossings or floors.*too small to check/).waitFor();
});

test("a picture with no square grid gets its route drawn, and a tap sets each end", async (t) => {
  const image = join(folder, "hexagons.png");
  maze("new", "--shape", "hex", "--size", "8", "--seed", "2", "-o", image);
  writeFileSync(image, withoutRecord(readFileSync(image)));
  const { pixels } = mazeJSON("solve", image, "--json");
  const page = await open(t, "?seed=7&mode=play");
  await bring(page, "drop", readFileSync(image));
  await page.getByText(/^Solved · dead ends \d+ · loops 0/).waitFor();
  await page
    .getByText("The route starts at the top left (the disc), and ends at the bottom right (the star).")
    .waitFor();
  assert.equal(await page.getByText(/pixel/).filter({ visible: true }).count(), 0);
  const ends = () =>
    page.locator(".tracing input").evaluateAll((all) => all.map(({ value }) => value.split(",").map(Number)));
  assert.deepEqual(await ends(), [pixels[0], pixels.at(-1)]);
  assert.ok((await countColours(page.locator(".tracing"), ["#ff4f9a"]))["#ff4f9a"] > pixels.length);
  const canvas = page.locator(".tracing canvas");
  const scale = (await canvas.boundingBox()).width / readFileSync(image).readUInt32BE(16);
  const tap = ([x, y]) => canvas.click({ position: { x: (x + 0.5) * scale, y: (y + 0.5) * scale } });
  for (const point of [pixels[200], [2, 200]]) await tap(point);
  await page.getByText(/neither inside the maze/).waitFor();
  await tap(pixels[60]);
  await page.getByText(/^Solved/).waitFor();
  assert.ok((await ends()).flat().every((value, i) => Math.abs(value - [...pixels[200], ...pixels[60]][i]) <= 1));
  await settled(page);
  const [start] = await ends();
  await press(page, "Move the goal");
  await tap(start);
  await page.getByText(/must be in different places/).waitFor();
  await tap(pixels.at(-1));
  await page.getByText(/and ends at the bottom right\.$/).waitFor();
  assert.deepEqual((await ends())[0], start);
  const onScreen = readFileSync(await download(page, "Download with the route"));
  await page.getByRole("link", { name: "Compare" }).click();
  await press(page, "Export");
  assert.ok(readFileSync(await download(page, "Download with the route")).equals(onScreen));
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await page.getByText(/no square grid/).waitFor();
  await page.getByRole("link", { name: "Learn" }).click();
  await page.getByText(/^Solved/).waitFor();
});

test("a large photo and an SVG are scaled to fit a link, and can be played", async (t) => {
  const page = await open(t, "?seed=7&at=12");
  const drawing = maze("new", "--size", "9", "--seed", "2", "--format", "svg");
  await page.evaluate(async (text) => {
    const image = Object.assign(new Image(), { src: URL.createObjectURL(new Blob([text], { type: "image/svg+xml" })) });
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: 5000, height: 4000 });
    const context = canvas.getContext("2d");
    Object.assign(context, { fillStyle: "white" }).fillRect(0, 0, 5000, 4000);
    context.rotate(0.05);
    context.drawImage(image, 900, 100, 3400, 3400);
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([await new Promise((done) => canvas.toBlob(done, "image/jpeg"))], "photo.jpg"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, drawing);
  await page.getByText("Your maze 19×19 · perfect").waitFor();
  const small = maze("new", "--size", "5", "--seed", "2", "--format", "svg");
  await bring(page, "drop", svgWithoutRecord(small));
  await page.getByText("Your maze 11×11 · perfect").waitFor();
  await page.getByRole("link", { name: "Play this" }).click();
  await page.locator(".arena [data-cell]").waitFor();
});

test("an SVG has the same pixels on the page as on the command line", async (t) => {
  const page = await open(t, "?seed=7&at=12");
  const drawing = svgWithoutRecord(maze("new", "--size", "4", "--seed", "2", "--format", "svg"));
  const bare = drawing.replace(/ width="\d+" height="\d+"/, "");
  const variants = [
    drawing,
    bare.replace(/ xmlns="[^"]*"/, ""),
    bare.replace("<svg", '<svg width="30mm"'),
    bare.replace("<svg", '<svg width="50" height="50"'),
    bare.replace("<svg", '<svg width="100%" height="100%" style="background:white"'),
    bare.replace(/stroke-width="[^"]*"/, 'stroke-width="0.02"'),
  ];
  for (const variant of variants) {
    const before = page.url();
    await bring(page, "drop", variant);
    await page.waitForURL((url) => url.href !== before);
    await settled(page);
    await page.getByText(/^Solved · dead ends \d+ · loops 0/).waitFor();
    const { pixels } = mazeOn(variant, "solve", "-", "--json");
    const ends = await page
      .locator(".tracing input")
      .evaluateAll((all) => all.flatMap(({ value }) => value.split(",")));
    assert.ok(
      [...pixels[0], ...pixels.at(-1)].every((value, i) => Math.abs(value - ends[i]) <= 1),
      `${ends} in ${variant}`,
    );
    await page.getByRole("link", { name: "Compare" }).click();
    await settled(page);
  }
});

/** Runs in the page. Draws an SVG, and encodes it as a WebP that EXIF turns by a quarter, or as a BMP of 16 bits. */
async function unusualPicture([text, kind]) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(new Blob([text], { type: "image/svg+xml" })) });
  await image.decode();
  const [width, height] = [image.width & ~1, image.height];
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  context.drawImage(image, 0, 0);
  const words = (...numbers) => [...new Uint8Array(Uint32Array.from(numbers).buffer)];
  const letters = (name) => [...new TextEncoder().encode(name)];
  if (kind === "bmp") {
    const { data } = context.getImageData(0, 0, width, height);
    const pixels = Uint16Array.from({ length: width * height }, (_, i) => (data[4 * i + 1] >> 3) * 0x421);
    const header = words(54 + pixels.byteLength, 0, 54, 40, width, -height, (16 << 16) | 1, 0, 0, 0, 0, 0, 0);
    return [...letters("BM"), ...header, ...new Uint8Array(pixels.buffer)];
  }
  const plain = await new Promise((done) => context.canvas.toBlob(done, "image/webp", 0.9));
  const exif = [...letters("EXIF"), ...words(26), ...letters("II*\0"), ...words(8), 1, 0, ...words(0x30112, 1, 6, 0)];
  const file = [...new Uint8Array(await plain.arrayBuffer()), ...exif];
  file.splice(4, 4, ...words(file.length - 8));
  file[20] |= 8;
  return file;
}

test("the route lies over the picture as the engine turned it", async (t) => {
  const page = await open(t, "?seed=7&at=12");
  const drawing = maze("new", "--size", "9x4", "--seed", "2", "--format", "svg");
  await bring(page, "drop", await page.evaluate(unusualPicture, [drawing, "webp"]));
  await page.getByText("Your maze 9×19 · perfect").waitFor();
  assert.ok(await page.locator(".tracing canvas").evaluate(({ width, height }) => height > width));
});

test("the browser redraws a picture that Go cannot decode, but not one that is cut off", async (t) => {
  const page = await open(t, "?seed=7&mode=learn&view=solve");
  const drawing = maze("new", "--size", "5", "--seed", "2", "--format", "svg");
  const buffer = Buffer.from(await page.evaluate(unusualPicture, [drawing, "bmp"]));
  assert.throws(() => mazeOn(buffer, "solve", "-", "--json"), /16-bit/);
  await page.locator(".more summary").click();
  await press(page, "Paint, word or image…");
  await bring(page, "drop", buffer);
  await page.locator("[name=threshold]:enabled").waitFor();
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
  await bring(page, "drop", buffer);
  await page.getByText("Your maze 11×11 · perfect").waitFor();
  const whole = execFileSync(join(root, "dist/maze"), ["new", "--size", "9", "--seed", "1", "--format", "png"]);
  await bring(page, "drop", whole.subarray(0, whole.length - 100));
  await page
    .getByText(/cut off/)
    .first()
    .waitFor();

  const print = await open(t, "?seed=7&mode=print&for=kids&count=2");
  await print.locator("[name=goalimage]").setInputFiles({ name: "own.bmp", mimeType: "image/bmp", buffer });
  await print.getByRole("button", { name: "Remove the picture", includeHidden: true }).waitFor({ state: "attached" });
  const book = await download(print, "Download the book (PDF)");
  assert.match(execFileSync("pdfimages", ["-list", book], { encoding: "utf8" }), / gray /);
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

test("Open refuses a set of mazes, and a stored link to one still opens", async (t) => {
  const set = '{"version":1,"width":2,"height":1,"cells":[1,4]}\n'.repeat(2);
  const page = await open(t, "?seed=7");
  await bring(page, "drop", set);
  await page.getByText(/line 2, column 1: the file holds several mazes/).waitFor();
  const stored = await open(t, `?mode=play#file=${deflateSync(set).toString("base64url")}`);
  await stored.getByText("Your maze 2×1").waitFor();
});

test("Export gives the ends beside a file of walls alone, and offers no format that loses the doors", async (t) => {
  const page = await open(t, "?seed=7&size=4x4&start=1,2");
  await press(page, "Export");
  await page.locator("[name=as]").selectOption("csv");
  await page.locator("[name=corridorWidth]").fill("3");
  await download(page, "Download");
  await page.getByText("start 6,10 and goal 14,14").waitFor();
  const keyed = await open(t, "?seed=7&keys=2");
  await press(keyed, "Export");
  await keyed.locator("[name=as]").selectOption("tiles");
  assert.equal(await keyed.locator("[name=as] [value=csv]").count(), 0);
  assert.match(readFileSync(await download(keyed, "Download"), "utf8"), /^(?=.*a)(?=.*A)(?=.*b)(?=.*B)/s);
});

test("Print previews a book, and two clicks give its PDF", async (t) => {
  const page = await open(t, "?seed=7");
  await page.getByRole("link", { name: "Print" }).click();
  await page.waitForFunction(
    () => [...document.querySelectorAll(".pages img")].filter((image) => image.naturalWidth).length === 7,
  );
  const pdf = await download(page, "Download the book (PDF)");
  execFileSync("qpdf", ["--check", pdf]);
  const pages = execFileSync("qpdf", ["--show-npages", pdf], { encoding: "utf8" }).trim();
  assert.match(await page.locator(".order .summary").textContent(), new RegExp(`^20 mazes.*, ${pages} pages$`));
});

test("a Korean book takes a font from the system or the site", async (t) => {
  const page = await open(t, "?seed=7&mode=print&lang=ko&count=2&title=<b>우리집");
  assert.equal(await page.getByText("글꼴 고르기").isVisible(), false);
  assert.match(
    execFileSync("pdftotext", [await download(page, "책 내려받기 (PDF)"), "-"], { encoding: "utf8" }),
    /<b>우리집/,
  );
});

test("a font problem names the one character, and goes once that is mended", async (t) => {
  const page = await open(t, "?seed=7&mode=print&count=2&title=우리집🧭");
  const problem = page.locator(".form .problem:visible");
  assert.match(await problem.textContent(), /(has|cannot print) "🧭":/);
  await page.locator("[name=title]").fill("우리집");
  await page.keyboard.press("Enter");
  await settled(page);
  assert.equal(await problem.count(), 0);
});

// The server always has the system's fonts.
if (onSite) {
  test("with no Korean font at hand, labels are English, or the user gives a font", async (t) => {
    const before = (page) => page.route("**/*.ttf", (route) => route.abort());
    const page = await open(t, "?seed=7&mode=print&lang=ko&count=2", { before, serviceWorkers: "block" });
    const text = async () =>
      execFileSync("pdftotext", [await download(page, "책 내려받기 (PDF)"), "-"], { encoding: "utf8" });
    assert.ok(await page.getByText("안내말을 영어로 넣었습니다").isVisible());
    assert.match(await text(), /Answers/);
    await page.locator("[name=labels]").selectOption("ko");
    await page.getByText("글자가 있는 글꼴이 없습니다").waitFor();
    await page.locator("[name=font]").setInputFiles(join(root, "dist/site/NanumGothic.ttf"));
    assert.match(await text(), /정답/);
  });
}

test("Export's command writes the file that Download does, and Board keeps the format", async (t) => {
  const page = await open(t, "?seed=7&at=12");
  await press(page, "Export");
  await page.locator("[name=as]").selectOption("tiles");
  await page.locator("[name=wallWidth]").fill("99");
  await press(page, "Download");
  await page.getByText('Wall "99" is not allowed').waitFor();
  await page.locator("[name=wallWidth]").fill("2");
  await page.locator("[name=board]").selectOption("2");
  await page.waitForFunction(() => document.querySelector("[name=code]").value.includes("kruskal"));
  assert.equal(await page.locator("[name=as]").inputValue(), "tiles");
  for (const format of ["tiles", "png", "csv", "edges", "tile-png", "text", "json"]) {
    await page.locator("[name=as]").selectOption(format);
    if (format === "csv") await page.locator("[name=open-border]").check();
    if (format === "png") await page.locator("dialog [name=solution]").check();
    const words = (await page.locator("[name=command]").inputValue()).split(" ").slice(1);
    const file = join(folder, words.pop());
    maze(...words, file);
    assert.deepEqual(readFileSync(await download(page, "Download")), readFileSync(file), format);
  }
});

test("Open takes a code that wraps, and the page's own links", async (t) => {
  const { code } = mazeJSON("new", "--size", "22", "--mask", "cat", "--seed", "1", "--format", "json");
  const page = await open(t, "?seed=7&mode=play");
  await bring(page, "paste", `${code.slice(0, 30)}\r\n  ${code.slice(30)}\n`);
  await page.locator(`.play[data-code="${code}"]`).waitFor();
  const link = "https://example.org/maze/?seed=5&size=12&shape=hex&board=2";
  await bring(page, "paste", link);
  const { code: linked } = mazeJSON("convert", link, "--format", "json");
  await page.locator(`.cards .chosen[data-code="${linked}"]`).waitFor();
});

test("the mask editor takes a dark shape on white, and Threshold keeps Invert and the painting", async (t) => {
  const page = await open(t, "?seed=7&at=12");
  await page.locator(".more summary").click();
  await press(page, "Paint, word or image…");
  const picture =
    '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><path d="M0 0h20v20H0z" fill="#fff"/><path d="M5 5h10v10H5z"/></svg>';
  await page
    .locator("[name=image]")
    .setInputFiles({ name: "a.svg", mimeType: "image/svg+xml", buffer: Buffer.from(picture) });
  await page.locator("[name=threshold]:enabled").waitFor();
  const light = () =>
    page
      .locator(".pixel-editor")
      .evaluate((canvas) =>
        [0.02, 0.52, 0.98].map((at) => canvas.getContext("2d").getImageData(at * 720, at * 720, 1, 1).data[0] > 128),
      );
  assert.deepEqual(await light(), [false, true, false]);
  await page.locator(".pixel-editor").press("Space");
  await press(page, "Invert");
  await page.locator("[name=threshold]").fill("100");
  assert.deepEqual(await light(), [false, false, true]);
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
  await press(page, "Paint, word or image…");
  assert.deepEqual(await light(), [false, false, true]);
});

test("Play says what the reader assumed about a file, as the race does", async (t) => {
  const page = await open(t, "?seed=7");
  await bring(page, "paste", "#####\n#   #\n# # #\n#   #\n#####");
  const assumed = await page.locator(".race .remark:not(:empty)").textContent();
  await page.getByRole("link", { name: "Play this" }).click();
  await page.locator(".scores").getByText(assumed).waitFor();
});

test("a fresh Print page makes a book for kids, with its cover, the user's picture and a worksheet", async (t) => {
  const page = await open(t, "?seed=7&at=12");
  await page.getByRole("link", { name: "Print" }).click();
  await settled(page);
  assert.equal(await page.locator("[name=for]").inputValue(), "kids");
  await page.locator("[name=paper]").selectOption("letter");
  await page.locator("[name=title]").fill("Friday");
  await page.locator(".more summary").click();
  await page.locator("[name=pages]").fill("6");
  await page.keyboard.press("Enter");
  const buffer = execFileSync(join(root, "dist/maze"), ["new", "--size", "2", "--seed", "1", "--format", "png"]);
  await page.locator("[name=goalimage]").setInputFiles({ name: "own.png", mimeType: "image/png", buffer });
  await page.getByRole("button", { name: "Remove the picture" }).waitFor();
  const read = async (tool, name, ...more) =>
    execFileSync(tool, [...more, await download(page, name)], { encoding: "utf8" });
  assert.match(await read("pdfinfo", "Download the book (PDF)"), /Pages: +6\n/);
  assert.match(await read("pdfimages", "Download the book (PDF)", "-list"), / gray /);
  assert.match(await read("pdfinfo", "Cover (PDF)"), /1242\.97 x 810 pts/);
  assert.match(await page.locator(".row:has([name=goalimage]) + .note").textContent(), /"own.png" will look coarse/);
  await press(page, "One sheet");
  assert.match(await read("pdfinfo", "Download the sheet (PDF)"), /612 x 792 pts/);
  await page.getByAltText("Preview: The sheet").waitFor();
});

test("a long route and a hidden picture are carved to the engine's maze, and say what gave way", async (t) => {
  const page = await open(t, "?seed=7&route=0.4&at=12&algo=eller");
  const { solutionLength } = mazeJSON(
    "stats",
    await page.locator(".cards [data-code]").first().getAttribute("data-code"),
    "--json",
  );
  assert.ok(solutionLength >= 56);
  await page.locator(".more summary").click();
  await page.locator("[name=kind]").selectOption("reveal");
  await page.locator('.cards [data-code*="-v"]').nth(2).waitFor();
  assert.match(await page.locator(".aside.hint").textContent(), /Eller needs.*Long route/);
});
