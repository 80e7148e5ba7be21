import type { Params } from "../engine/types.js";
import { firstAddress, onPopState, record, undoPush } from "./history.js";

/** All state is in the address. null removes a parameter. */
export type Changes = Record<string, string | null>;

/** What changed the address: a link or Back, a tab that opens another mode, or a control of the mode. */
export type Cause = "link" | "tab" | "control";

/**
 * These stand after the #, where no server sees them or limits their length: a pupil's code, and then an opened file,
 * as the current maze or else kept for later.
 */
const fragmentNames = ["program", "kept", "file"];

function fragmentOf({ hash }: URL): Params {
  const [, program, name, file] = /^#(?:program=([^&]*)&?)?(?:(kept|file)=(.*))?/.exec(hash) ?? [];
  return { ...(program !== undefined && { program }), ...(name && { [name]: file }) };
}

/** The browser's address may lag behind this one. */
let here = new URL(firstAddress());
let listener = (_cause: Cause): void => {};
let last = { keys: "", time: 0, left: here, pushed: false };

export function onNavigate(listen: (cause: Cause) => void): void {
  listener = listen;
  onPopState(() => {
    here = new URL(location.href);
    listen("link");
  });
}

export function param(name: string, url = here): string | undefined {
  return fragmentNames.includes(name) ? fragmentOf(url)[name] : (url.searchParams.get(name) ?? undefined);
}

/** Those of the named parameters that are set. */
export function params(names: readonly string[]): Params {
  return Object.fromEntries([...here.searchParams].filter(([name]) => names.includes(name)));
}

export function without(names: readonly string[]): Changes {
  return Object.fromEntries(names.map((name) => [name, null]));
}

/** The changes that bring all of a link's parameters here. */
export function changesIn(link: string): Changes {
  const url = new URL(link, here);
  return { ...Object.fromEntries(url.searchParams), ...fragmentOf(url) };
}

/** The changes that turn this address into a link's, but for the language. A pupil's code stays unless the link has its own. */
export function changesTo(link: string): Changes {
  return {
    ...without([...here.searchParams.keys(), "kept", "file"]),
    ...changesIn(link),
    lang: param("lang") ?? null,
  };
}

function linkTo(changes: Changes, base = here.href): string {
  const url = new URL(base);
  for (const [name, value] of Object.entries(changes)) {
    if (fragmentNames.includes(name)) continue;
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  if (fragmentNames.some((name) => name in changes)) {
    const bringsFile = typeof changes.kept === "string" || typeof changes.file === "string";
    const { program, kept, file }: Changes = {
      ...fragmentOf(url),
      ...(bringsFile && without(["kept", "file"])),
      ...changes,
    };
    const held = Object.entries({ program, ...(typeof file === "string" ? { file } : { kept }) });
    url.hash = held.flatMap(([name, value]) => (typeof value === "string" ? `${name}=${value}` : [])).join("&");
  }
  url.search = url.search.replaceAll("%2C", ",").replaceAll("%7E", "~");
  return url.href;
}

/** A link to what is on the screen, for someone else, who has no use for a maze that was put aside. */
export function linkToView(changes: Changes = {}): string {
  return linkTo({ ...changes, kept: null });
}

/** A link with these parameters and no others. */
export function linkOf(changes: Changes): string {
  return linkTo(changes, here.origin + here.pathname);
}

/** Writes down what the page already shows, and says whether that was new. */
export function note(changes: Changes, push = false): boolean {
  const href = linkTo(changes);
  if (href === linkTo({})) return false;
  here = new URL(href);
  record(href, push);
  return true;
}

/** Goes somewhere new. A run of changes to one thing, as from a slider, is one step for Back. */
export function go(changes: Changes, sliding = false): void {
  const [keys, left] = [sliding ? Object.keys(changes).join() : "", here];
  const push = !sliding || keys !== last.keys || Date.now() - last.time > 1000;
  last = { keys, time: Date.now(), left, pushed: note(changes, push) && push };
  listener(["mode", "view"].some((name) => param(name) !== param(name, left)) ? "tab" : "control");
}

/** Takes back the last go, which then is no step for Back. It returns the changes that go there again. */
export function undo(): Changes {
  const { href } = here;
  if (last.pushed) undoPush();
  here = last.left;
  record(here.href, false);
  last = { ...last, keys: "", pushed: false };
  return changesTo(href);
}

/** Makes a real link that the page follows without loading again. */
export function follow(link: HTMLAnchorElement, changes: () => Changes): HTMLAnchorElement {
  const refresh = (): void => link.setAttribute("href", linkTo(changes()));
  refresh();
  link.onpointerenter = link.onfocus = refresh;
  link.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(changes());
  };
  return link;
}

export function randomSeed(): string {
  return String(Math.floor(Math.random() * 1e6));
}
