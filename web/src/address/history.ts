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

const unwrittenKey = "maze.unwritten";

/** The address to open. A reload may come before the last write, such as that of a key typed into a pupil's code. */
export function firstAddress(): string {
  if (embedded) return location.href;
  try {
    const [written, wanted] = (sessionStorage.getItem(unwrittenKey) ?? "").split(" ");
    sessionStorage.removeItem(unwrittenKey);
    addEventListener(
      "pagehide",
      () => waiting && sessionStorage.setItem(unwrittenKey, `${location.href} ${waiting.href}`),
    );
    const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    if (written === location.href && navigation?.type === "reload") history.replaceState(null, "", wanted);
  } catch {
    // Where storage is blocked, the address is as it was last written.
  }
  return location.href;
}
