// The page in jsdom, on "maze serve". It lays out and draws nothing, and so opens several times faster than in a browser.
import assert from "node:assert/strict";
import { Script } from "node:vm";
import { JSDOM } from "jsdom";
import { serve } from "./harness.js";
import { bundle } from "./sources.js";

const page = new Script(
  bundle(
    `import { httpBackend } from "./engine/http.ts";
    import { start } from "./shell/shell.ts";
    window.started = start(httpBackend);`,
    "iife",
  ),
);

function addWhatJSDOMLacks(window, faults) {
  const nothing = () => {};
  Object.assign(window, {
    Blob,
    DecompressionStream,
    TextDecoder,
    URL,
    fetch: (path, { method, body }) => fetch(new URL(path, window.location.href), { method, body }),
    matchMedia: () => ({ matches: true }),
    reportError: (error) => faults.push(error.stack),
    ResizeObserver: class {
      observe() {}
    },
    scrollTo: nothing,
  });
  window.HTMLCanvasElement.prototype.getContext = nothing;
}

/** Returns a function that opens a query, and gives what a function of the window reads there. */
export async function startInNode(after) {
  const server = await serve();
  after(server.stop);
  return async (query, read) => {
    const [dom, faults] = [
      new JSDOM("", { url: server.url + query, runScripts: "outside-only", pretendToBeVisual: true }),
      [],
    ];
    addWhatJSDOMLacks(dom.window, faults);
    page.runInContext(dom.getInternalVMContext());
    await dom.window.started;
    const result = read(dom.window);
    dom.window.close();
    assert.deepEqual(faults, []);
    return result;
  };
}
