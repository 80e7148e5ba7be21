// The static site in the other two engines: load, carve, step, play, open and export.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { drivers } from "./drivers.js";
import { host, maze, mazeJSON, root, walk } from "./harness.js";
import { answerProbes, probingCarver } from "./probes.js";

for (const [name, launch] of Object.entries(drivers)) {
  test(name, async (t) => {
    const server = await host(join(root, "dist/site"));
    t.after(server.stop);
    const browser = await launch();
    t.after(browser.close);
    const text = (selector) => browser.run((it) => document.querySelector(it)?.textContent ?? "", selector);
    const until = async (read, pattern) => {
      for (let tries = 0; tries < 600 && !pattern.test(await read()); tries++) await sleep(100);
      assert.match(await read(), pattern);
    };
    const shows = (selector, pattern) => until(() => text(selector), pattern);
    const visit = async (query) => {
      await browser.visit(`${server.url}?lang=en&seed=7&${query}`);
      await shows('main[aria-busy="false"]', /./);
    };

    await t.test("it loads, and carves to the command line's numbers and colours", async () => {
      await visit("speed=8");
      const { deadEnds, solutionLength } = mazeJSON("stats", "m1-dfs-10x14-7-mqhy", "--json");
      await shows(".cards .numbers", new RegExp(`^Dead ends ${deadEnds} · Length ${solutionLength}$`));
      await shows(".cards .caption", /Finished/);
      const colours = await browser.run(() => {
        const canvas = document.querySelector(".cards canvas");
        return new Set(
          new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer),
        ).size;
      });
      assert.ok(colours > solutionLength, `${colours} colours`);
    });

    await t.test("a lesson takes 120 steps by key, also from its list", async () => {
      await visit("mode=learn&algo=aldous-broder&side=8&step=0");
      await browser.run(() => document.querySelector("[name=algorithm]").focus());
      for (let i = 0; i < 120; i++) await browser.press("ArrowRight");
      await shows(".steps", /^Step 120 /);
      await until(() => browser.run(() => location.search), /algo=aldous-broder&side=8&step=120$/);
    });

    await t.test("a search is taught to its end", async () => {
      await visit("mode=learn&view=search&lesson.board=mud&lesson.method=astar&speed=100");
      await shows(".sentence", /has 11 moves and costs 11/);
    });

    await t.test("a pupil's code runs, fails at its line, is stopped, and cannot get out", async () => {
      await visit("mode=learn&view=code");
      await shows(".verdict", /A perfect maze/);
      await browser.run(answerProbes);
      const before = server.asked.length;
      for (const [source, pattern] of [
        ["function* carve() {\n  nope();\n}", /Line 2: ReferenceError/],
        ["function* carve() {\n\n  let x = ;\n}", /Line 3: .*SyntaxError.*;/],
        ["function* carve() {\n  yield;\n\n  }}\n// end", /Line 4: .*SyntaxError/],
        ["function* carve() { for (;;); }", /ran for too long/],
        [probingCarver(server.url), /ways out: \[\]/],
      ]) {
        await browser.run((value) => Object.assign(document.querySelector("[name=program]"), { value }) && 0, source);
        await browser.click(".source .primary");
        await shows(".verdict", pattern);
      }
      assert.deepEqual(
        server.asked.slice(before).filter((name) => /^(fetch|xhr|script|module|events|socket)/.test(name)),
        [],
      );
    });

    await t.test("the single script runs a search in a page's own colours", async () => {
      const folder = mkdtempSync(join(tmpdir(), "maze-"));
      const own = await host(folder);
      t.after(() => {
        own.stop();
        rmSync(folder, { recursive: true });
      });
      const tag =
        '<maze-board lang="en" method="bfs" size="4x1" speed="100" controls style="--maze-floor: lime"></maze-board>';
      writeFileSync(join(folder, "index.html"), `<script src="${server.url}maze-elements.js"></script>${tag}`);
      await browser.visit(own.url);
      const state = () => {
        const root = document.querySelector("maze-board").shadowRoot;
        const canvas = root?.querySelector("canvas");
        const pixel = canvas?.getContext("2d").getImageData(canvas.width >> 1, canvas.height >> 1, 1, 1).data;
        return `${pixel?.join()} ${root?.querySelector(".sentence")?.textContent}`;
      };
      await until(() => browser.run(state), /^0,255,0,255 .*has 3 moves/);
    });

    await t.test("a game is played to its end", async () => {
      await visit("mode=play&size=4");
      const { path } = mazeJSON(
        "solve",
        await browser.run(() => document.querySelector(".play").dataset.code),
        "--json",
      );
      await walk({ keyboard: browser }, path);
      await shows(".result", /You made it!/);
    });

    await t.test("a file is opened, and exported", async () => {
      await visit("at=12");
      await browser.click('[title="Open"]');
      const tiles = maze("new", "--size", "4", "--seed", "7", "--format", "tiles");
      await browser.run(
        (value) => Object.assign(document.querySelector("[name=text]"), { value }).dispatchEvent(new Event("input")),
        tiles,
      );
      await browser.click("dialog .primary");
      await shows(".facts", /^Your maze 9×9 · perfect/);
      await browser.click('[title="Export"]');
      await shows("dialog .primary", /Download/);
      await browser.run(() => {
        const create = URL.createObjectURL;
        URL.createObjectURL = (blob) => blob.text().then((saved) => (window.saved = saved)) && create(blob);
        HTMLAnchorElement.prototype.click = () => {};
      });
      await browser.click("dialog .primary");
      await until(() => browser.run(() => window.saved ?? ""), /^<svg.*<\/svg>\s*$/s);
    });
  });
}
