// The page in jsdom, on "maze serve", behind as much of Playwright's Page as the tests of the address use. It lays out
// and draws nothing, and so runs several times faster than in a browser.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Script } from "node:vm";
import { JSDOM } from "jsdom";
import { onSite, serve, start } from "./harness.js";
import { bundle } from "./sources.js";

const script = new Script(bundle('import "./shell/main.ts";', "iife"));

const isHidden = (element) => element.closest("[hidden]") !== null;

function addWhatJSDOMLacks(window, faults) {
  const nothing = () => {};
  Object.assign(window, {
    Blob,
    DecompressionStream,
    TextDecoder,
    URL,
    fetch: (path, { method, body }) => fetch(new URL(path, window.location.href), { method, body }),
    matchMedia: () => ({ matches: true }),
    ResizeObserver: class {
      observe() {}
    },
    reportError: (error) => faults.push(error.stack),
    scrollTo: nothing,
  });
  window.addEventListener("error", ({ error }) => window.reportError(error));
  window.HTMLCanvasElement.prototype.getContext = window.Element.prototype.scrollIntoView = nothing;
  Object.defineProperty(window.HTMLElement.prototype, "offsetParent", {
    get() {
      return isHidden(this) ? null : this.parentElement;
    },
  });
}

function pageOf(window) {
  const evaluate = async (code, ...args) => structuredClone(window.eval(`(${code})`)(...args));
  const set = (element, value, type) =>
    Object.assign(element, { value }).dispatchEvent(new window.Event(type, { bubbles: true }));
  const handleOf = (element) => ({
    evaluate: (code) => evaluate(code, element),
    textContent: () => element.textContent,
    click: () => element.click(),
    selectOption: (value) => set(element, value, "change"),
    fill: (value) => set(element, value, "input"),
    press: (key) => key === "Enter" && set(element, element.value, "change"),
  });
  return {
    evaluate,
    addInitScript: evaluate,
    url: () => window.location.href,
    close: () => window.close(),
    async waitForFunction(code) {
      for (let tries = 0; !(await sleep(5).then(() => evaluate(code))); tries++) assert.ok(tries < 12_000, `${code}`);
    },
    locator(selector) {
      const found = [...window.document.querySelectorAll(selector.replace(/:visible$/, ""))];
      const kept = found.filter((element) => !selector.endsWith(":visible") || !isHidden(element));
      return { all: () => kept.map(handleOf), count: () => kept.length };
    },
  };
}

/** As start, but in Node. The static site's engine needs a worker, so for that it is start. */
export async function startWithoutBrowser(after) {
  if (onSite) return start(after);
  const server = await serve();
  after(server.stop);
  return async (t, query, { url = server.url, before } = {}) => {
    const dom = new JSDOM("", { url: url + query, runScripts: "outside-only", pretendToBeVisual: true });
    const [page, faults] = [pageOf(dom.window), []];
    addWhatJSDOMLacks(dom.window, faults);
    t.after(() => {
      page.close();
      assert.deepEqual(faults, []);
    });
    await before?.(page);
    script.runInContext(dom.getInternalVMContext());
    await page.waitForFunction(() => document.querySelector("main").ariaBusy === "false");
    return page;
  };
}
