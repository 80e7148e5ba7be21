import assert from "node:assert/strict";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { host, press, root, settled, start } from "./harness.js";

const open = await start(after);

async function hostACopy(t) {
  const folder = mkdtempSync(join(tmpdir(), "maze-"));
  cpSync(join(root, "dist/site"), folder, { recursive: true });
  const server = await host(folder);
  t.after(() => {
    server.stop();
    rmSync(folder, { recursive: true });
  });
  return { ...server, folder };
}

const kept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("the first load is under 1.5 MB gzipped, and the PDF code comes when wanted", async (t) => {
  const { url, asked, folder } = await hostACopy(t);
  const page = await open(t, "?seed=7", { url });
  await kept(page);
  const sizes = [...new Set(asked)].map((name) => gzipSync(readFileSync(join(folder, name || "index.html"))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`${total} bytes`);
  assert.ok(total < 1_500_000 && asked.includes("engine.wasm") && !asked.includes("files.wasm"));
  await page.getByRole("link", { name: "Print" }).click();
  await page.locator(".pages img").first().waitFor();
  assert.ok(asked.includes("files.wasm") && !asked.includes("NanumGothic.ttf"));
});

test("after a first visit by a link to Print, a Korean book can be made offline", async (t) => {
  const { url, stop } = await hostACopy(t);
  const page = await open(t, "?seed=7&mode=print&count=2&lang=ko", { url });
  const stored = () =>
    page.evaluate(async () => (await caches.match("files.wasm")) && (await caches.match("NanumGothic.ttf")) && true);
  for (let tries = 0; !(await stored()); tries++) assert.ok(await page.waitForTimeout(100).then(() => tries < 600));
  stop();
  await page.reload();
  await settled(page);
  await Promise.all([page.waitForEvent("download"), press(page, "책 내려받기 (PDF)")]);
  assert.equal(await page.locator("[name=labels]").inputValue(), "ko");
});

test("after one visit it works offline, and so does Print once it has been used", async (t) => {
  const { url, stop } = await hostACopy(t);
  const page = await open(t, "?seed=7", { url });
  await kept(page);
  await page.goto(`${url}?seed=8&mode=print&count=2`);
  await page.locator(".pages img").first().waitFor();
  stop();
  await page.goto(`${url}index.html?seed=9`);
  await page.locator('.cards [data-code*="dfs-10x14-9"]').waitFor();
  await page.goto(`${url}?seed=9&mode=print&count=3`);
  await page.locator(".pages img").first().waitFor();
});

test("the other views are not in the first load, and work offline after any touch of the page", async (t) => {
  const { url, asked, stop } = await hostACopy(t);
  const page = await open(t, "?seed=7", { url });
  await kept(page);
  assert.ok(!asked.some((name) => /^on-demand|elements/.test(name)));
  await press(page, "Skip to the end");
  const stored = () =>
    page.evaluate(async () =>
      (await (await caches.open((await caches.keys())[0])).keys()).some(({ url }) => url.includes("on-demand")),
    );
  for (let tries = 0; !(await stored()); tries++) assert.ok(await page.waitForTimeout(100).then(() => tries < 600));
  stop();
  await page.goto(`${url}?seed=9&mode=learn&view=search`);
  await page.locator(".search[data-code]").waitFor();
  await page.goto(`${url}?seed=9&mode=learn&view=code`);
  await page.getByText("A perfect maze").waitFor();
});

test("where a host's own policy stops the sandbox, the Code view says so", async (t) => {
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' blob:";
  const { url, stop } = await host(join(root, "dist/site"), { "Content-Security-Policy": policy });
  t.after(stop);
  const page = await open(t, "?mode=learn&view=code", { url, before: (it) => it.removeAllListeners("console") });
  assert.match(await page.locator(".notice").textContent(), /policy forbids the script in sandbox.html/);
});

test("a new version is picked up, and the old one dropped", async (t) => {
  const { url, folder } = await hostACopy(t);
  const page = await open(t, "?seed=7", { url });
  await kept(page);
  appendFileSync(join(folder, "page.js"), "\nwindow.edition = 2;");
  const worker = join(folder, "offline.js");
  writeFileSync(worker, readFileSync(worker, "utf8").replace(/"[0-9a-f]{16}"/, '"next"'));
  await page.reload();
  await page.getByText("A new version is ready.").waitFor();
  await Promise.all([page.waitForEvent("load"), press(page, "Reload")]);
  await settled(page);
  assert.deepEqual(await page.evaluate(async () => [window.edition, (await caches.keys()).length]), [2, 1]);
});

test("if the engine cannot be fetched the page says so, and goes on once it can", async (t) => {
  const { url, folder } = await hostACopy(t);
  rmSync(join(folder, "engine.wasm"));
  const page = await open(t, "?seed=7", { url, serviceWorkers: "block" });
  await page.getByText("could not be loaded").waitFor();
  cpSync(join(root, "dist/site/engine.wasm"), join(folder, "engine.wasm"));
  await press(page, "Try again");
  await page.locator(".cards [data-code]").first().waitFor();
});

test("a host's policy that forbids WebAssembly is named, and the manual's policy is enough", async (t) => {
  const manual = readFileSync(join(root, "docs/embedding.md"), "utf8");
  for (const [policy, shown] of [
    ["default-src 'self'", ".notice:has-text(\"'wasm-unsafe-eval'\")"],
    [/`(default-src 'self';.*?)`/s.exec(manual)[1], ".pages img"],
  ]) {
    const { url, stop } = await host(join(root, "dist/site"), { "Content-Security-Policy": policy });
    t.after(stop);
    const page = await open(t, "?seed=7&mode=print&count=2", { url, serviceWorkers: "block" });
    await page.locator(shown).first().waitFor();
  }
});
