import { embedded } from "./embedding.js";

/**
 * Writes addresses into the browser's history. Safari throws after 100 writes in 30 seconds, so they are
 * rationed to fewer, and those that have to wait become one.
 */
const burst = 30;
const millisecondsEach = 500;

let waiting: { href: string; push: boolean } | undefined;
/** When the writes so far will have been paid for. */
let paidAt = 0;
let timer = 0;
let undoing = false;

function flush(): void {
  clearTimeout(timer);
  if (!waiting || undoing) return;
  const early = paidAt - performance.now() - (burst - 1) * millisecondsEach;
  if (early > 0) {
    timer = setTimeout(flush, early);
    return;
  }
  paidAt = Math.max(paidAt, performance.now()) + millisecondsEach;
  history[waiting.push ? "pushState" : "replaceState"](null, "", waiting.href);
  waiting = undefined;
}

/** An embedded view adds no entry, since Back belongs to the page round it. */
export function record(href: string, isNew: boolean): void {
  const push = isNew && !embedded;
  waiting = { href, push: push || (waiting?.push ?? false) };
  flush();
}

/** Takes back the last push. */
export function undoPush(): void {
  if (!embedded && !waiting?.push) {
    undoing = true;
    history.back();
  }
  waiting = undefined;
}

/** Hears when the user goes back or forward. */
export function onPopState(listen: () => void): void {
  addEventListener("popstate", () => {
    const own = undoing;
    undoing = false;
    if (own) return flush();
    waiting = undefined;
    listen();
  });
}

const lastAddressKey = "maze.address";

/**
 * The address to open. A reload takes the address as it was when it began, which may lack the last change, such as a
 * key typed into a pupil's code: its write may still be waiting, or come while the reload is under way.
 */
export function firstAddress(): string {
  if (embedded) return location.href;
  try {
    const last = sessionStorage.getItem(lastAddressKey);
    sessionStorage.removeItem(lastAddressKey);
    addEventListener("pagehide", () => sessionStorage.setItem(lastAddressKey, waiting?.href ?? location.href));
    const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    if (last && navigation?.type === "reload") history.replaceState(null, "", last);
  } catch {
    // Where storage is blocked, the address is as it was last written.
  }
  return location.href;
}
