// Seeded random clicks, held to the rules of state: a mode changes only its own parameters and stays open, a refusal
// stands beside a control, nothing that was made is lost, and the address brings back what is on the screen.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startWithoutBrowser } from "./dom.js";
import { desktop, onSite, phone } from "./harness.js";

const open = await startWithoutBrowser(after);
const ownMask = "8x6.________";
const recipe =
  /^(algo|seed|size|shape|mask|islands|ends|braid|bias|route|reveal|rooms|trim|cave|keys|weave|floors|corridors|room-size|start|goal|chosen\..*)$/;
const game = /^(code|level|daily|play\..*)$/;

/** What each view's controls may change. A new recipe in Compare is also the new maze to play and to step through. */
const owned = {
  compare: [recipe, game, /^(board|mine|at|step|speed|distances|solution|deadends|evidence)$/],
  lesson: [/^(lesson\..*|side|tree|step|speed)$/],
  "lesson search": [/^(lesson\..*|step|speed)$/],
  "lesson code": [/^(lesson\..*|side|step|speed)$/],
  race: [/^(race\..*|step|speed)$/],
  play: [game, /^(fog|carve)$/],
  print: [
    /^(for|count|pages|levels|paper|perpage|(sub)?title|author|copyright|labels|codes|backs|cream|shapes|outline)$/,
    /^(print(\.(seed|level|maze))?|sheets|theme|name|ink)$/,
  ],
  edit: [],
};

const typed = {
  size: ["6", "12", "999", "0", ""],
  seed: ["1", "hello", ""],
  count: ["2", "3", "0", "999"],
  title: ["My", "<b>"],
  name: ["Mia", ""],
  sheets: ["2", "0"],
  pages: ["6", "1", ""],
};

function random(seed) {
  let state = seed * 7919;
  return (list) => {
    state = (state * 48271) % 2147483647;
    return list[(state >> 8) % list.length];
  };
}

/** Runs in the page, before it loads. */
function instrument() {
  // Without a pause between them, the clicks would use up the ration of history calls.
  const now = performance.now.bind(performance);
  performance.now = () => 20 * now();
  // The search for the next game is a request during which the page is not marked as busy.
  window.requests = 0;
  const counted = (promise) => {
    window.requests++;
    return promise.finally(() => window.requests--);
  };
  const { fetch, Worker } = window;
  // A reply counts until it has been read.
  window.fetch = (...args) =>
    counted(
      fetch(...args).then(async (response) => {
        const body = await response.arrayBuffer();
        const json = () => JSON.parse(new TextDecoder().decode(body));
        return {
          ok: response.ok,
          status: response.status,
          json,
          arrayBuffer: () => body,
          blob: () => new Blob([body]),
        };
      }),
    );
  if (!Worker) return;
  const { postMessage, terminate } = Worker.prototype;
  Worker.prototype.postMessage = function (job) {
    void counted(
      new Promise((done) => {
        this.addEventListener("message", done, { once: true });
        this.terminate = () => done(terminate.call(this));
      }),
    );
    postMessage.call(this, job);
  };
}

const before = (page) => page.addInitScript(instrument);

async function look(page) {
  await page.waitForFunction(() => window.requests === 0 && document.querySelector("main").ariaBusy === "false");
  return page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const view = document.querySelector("main > div").className.replace("learn", "lesson");
    const values = all("main select, main input:not([type=range], [type=file], [type=checkbox])");
    return {
      view,
      params: Object.fromEntries(new URLSearchParams(location.search)),
      mazes: [
        ...all("main [data-code]").map(({ dataset }) => dataset.code),
        ...all(".facts").map((it) => it.textContent),
      ],
      values: values.filter((it) => !/^(from|to|new-.*)$/.test(it.name)).map((it) => `${it.name}=${it.value}`),
      notice: document.querySelector(".notice").textContent,
      refused: all(".aside.problem").length > 0,
    };
  });
}

async function useAControl(page, any) {
  await page.evaluate(() => document.querySelector("main details")?.setAttribute("open", ""));
  const usable =
    'main :is(select, input:not([type=range], [type=file]), .seed button, .pick, .actions [title="New maze"]):visible';
  const control = any(await page.locator(usable).all());
  const { name, type, options } = await control.evaluate((it) => ({
    name: it.name,
    type: it.type,
    options: [...(it.options ?? [])].filter(({ disabled }) => !disabled).map(({ value }) => value),
  }));
  if (options.length) await control.selectOption(any(options.filter((value) => onSite || value !== "mine")));
  else if (typed[name] && type !== "checkbox") {
    await control.fill(any(typed[name]));
    await control.press("Enter");
  } else await control.click();
  return name;
}

for (const [seed, device] of [
  [1, desktop],
  [2, phone],
  [3, desktop],
]) {
  test(`random clicks keep the rules of state, seed ${seed}`, async (t) => {
    const mask = seed === 1 ? `&mask=${ownMask}` : "";
    const page = await open(t, `?seed=7&count=2&levels=3-4${mask}`, { device, before });
    const [any, done, left] = [random(seed), [], {}];
    let was = await look(page);
    for (let i = 0; i < 50; i++) {
      const visit = any([true, false, false]);
      if (visit) {
        // Code runs only in a browser.
        const tab = any(await page.locator(onSite ? "nav:not(.games) a" : "nav:not(.games) a:not(#view-code)").all());
        done.push(await tab.textContent());
        await tab.click();
      } else done.push(await useAControl(page, any));
      const now = await look(page);
      const why = `after ${done}: ${page.url()}`;
      const changed = Object.keys({ ...was.params, ...now.params }).filter(
        (name) => was.params[name] !== now.params[name],
      );
      const allowed = visit
        ? [/^(mode|view|step)$/, ...(was.params.for === undefined ? [/^for$/] : [])]
        : owned[was.view];
      assert.deepEqual(
        changed.filter((name) => !allowed.some((own) => own.test(name))),
        [],
        why,
      );
      assert.equal(now.notice, "", why);
      if (now.view !== "print") assert.equal(now.refused, false, why);
      if (!visit) assert.equal(now.view, was.view, why);
      if (now.view === "compare" && left.compare && visit) assert.deepEqual(now.mazes, left.compare, why);
      if (mask && now.values.some((value) => value.startsWith("mask=")))
        assert.equal(await page.locator(`[name=mask] option[value="${ownMask}"]`).count(), 1, why);
      left[now.view] = now.mazes;
      was = now;
      if (i % 10 < 9 || now.refused) continue;
      const again = await open(t, "", { url: page.url(), device, before });
      const { mazes, values } = await look(again);
      assert.deepEqual([mazes, values], [now.mazes, now.values], why);
      await again.close();
    }
  });
}
