import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { desktop, phone, press, start } from "./harness.js";

const open = await start(after);
const axe = readFileSync(new URL("../node_modules/axe-core/axe.min.js", import.meta.url), "utf8");

const click = (name, then) => async (page) => {
  await page.locator(name).first().click();
  await page.locator(then).first().waitFor();
};

const states = {
  compare: ["at=12&evidence=runs&size=0", click("summary", ".more[open]")],
  runs: ["at=12&evidence=runs", (page) => page.locator(".histograms").first().waitFor()],
  fairness: ["at=12&evidence=fairness", (page) => page.locator(".trees").waitFor()],
  learn: ["mode=learn&board=2&step=20"],
  race: ["mode=learn&view=solve&step=40"],
  play: ["mode=play&size=40"],
  result: ["mode=play&size=1x1"],
  journey: ["mode=play&stage="],
  stage: ["mode=play&stage=13"],
  print: ["mode=print&count=2"],
  open: ["at=12", click(".tool >> nth=0", "dialog")],
  export: ["at=12", click(".tool >> nth=1", "[name=as]")],
  mask: [
    "at=12",
    (page) => click("summary", ".more[open]")(page).then(() => click(".more button", ".pixel-editor")(page)),
  ],
};

for (const [name, [query, prepare]] of Object.entries(states)) {
  test(`${name}: no serious axe finding, no sideways scrolling, and controls of 44 px`, async (t) => {
    for (const [device, lang] of [
      [desktop, "ko"],
      [phone, "en"],
    ]) {
      const page = await open(t, `?seed=7&lang=${lang}&${query}`, { device });
      await prepare?.(page);
      await page.evaluate(axe);
      const violations = await page.evaluate(
        async () => (await window.axe.run({ resultTypes: ["violations"] })).violations,
      );
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      assert.deepEqual(
        serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
      );
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), device.viewport.width);
      const small = await page
        .locator("a, button, select, summary, textarea, input:not([type=checkbox]), .switch")
        .evaluateAll((all) =>
          all
            .filter((one) => one.checkVisibility() && Math.min(one.offsetWidth, one.offsetHeight) < 44)
            .map((one) => one.outerHTML),
        );
      assert.deepEqual(small, []);
    }
  });
}

test("Tab reaches every control of every mode", async (t) => {
  for (const mode of ["compare", "learn", "learn&view=solve", "play", "play&stage=", "print&count=2"]) {
    const page = await open(t, `?seed=7&mode=${mode}`);
    await page.evaluate(() => {
      for (const details of document.querySelectorAll("details")) details.open = true;
      const controls = [...document.querySelectorAll("a, button, select, summary, input, [role=application]")];
      window.unreached = new Set(controls.filter((control) => control.checkVisibility()));
      addEventListener("focusin", ({ target }) => window.unreached.delete(target));
    });
    for (let left = await page.evaluate(() => window.unreached.size); left > 0; left--)
      await page.keyboard.press("Tab");
    assert.deepEqual(await page.evaluate(() => [...window.unreached].map((control) => control.outerHTML)), []);
    await page.close();
  }
});

test("a mask can be painted by keyboard, and Escape returns to where the dialog was opened", async (t) => {
  const page = await open(t, "?seed=7");
  await page.locator("summary").press("Enter");
  const opener = page.getByRole("button", { name: "Paint, word or image…" });
  await opener.press("Enter");
  await page.keyboard.press("Escape");
  assert.ok(await opener.evaluate((button) => button === document.activeElement));
  await opener.press("Enter");
  for (const key of ["Space", "Shift+ArrowDown", "Shift+ArrowRight"]) await page.locator(".pixel-editor").press(key);
  await press(page, "Use this outline");
  await page.waitForURL(/mask=24x32\./);
});

test("a phone on its side shows whole boards, clear of the playback bar", async (t) => {
  for (const viewport of [
    { width: 844, height: 390 },
    { width: 667, height: 340 },
  ]) {
    for (const mode of ["compare", "learn", "learn&view=solve", "play"]) {
      const page = await open(t, `?seed=7&mode=${mode}`, { device: { ...phone, viewport } });
      const ends = await page
        .locator(".board:visible")
        .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().bottom));
      const room = mode === "play" ? viewport.height : (await page.locator(".transport").boundingBox()).y;
      assert.ok(ends.length > 0 && Math.max(...ends) <= room, `${mode} at ${viewport.width}: ${ends} > ${room}`);
      await page.close();
    }
  }
});

test("a phone shows the level under the game without scrolling", async (t) => {
  const page = await open(t, "?seed=7&mode=play", { device: phone });
  const { y, height } = await page.locator("[name=level]").boundingBox();
  assert.ok(y + height <= phone.viewport.height);
});

test("narrower phones keep the language switch on the screen", async (t) => {
  for (const width of [360, 320]) {
    const page = await open(t, "?seed=7&at=12", { device: { ...phone, viewport: { width, height: 640 } } });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  }
});
