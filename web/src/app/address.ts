import { recipeFields } from "../engine/shared.js";
import type { Params } from "../engine/types.js";

/** All state is in the address. null removes a parameter. */
export type Changes = Record<string, string | null>;

/** Each board has its own algorithm, and shares the rest of its recipe. */
export const recipeKeys = Object.keys(recipeFields).filter((name) => name !== "algo");

/** An opened file stands after the #, where no server limits its length. */
const filePrefix = "#file=";

let listener = (_left?: string): void => {};
let last = { keys: "", time: 0 };

/** The listener is told the address that was left, unless Back or Forward left it. */
export function onNavigate(listen: (left?: string) => void): void {
  listener = listen;
  addEventListener("popstate", () => listen());
}

export function param(name: string): string | undefined {
  if (name === "file") return location.hash.startsWith(filePrefix) ? location.hash.slice(filePrefix.length) : undefined;
  return new URLSearchParams(location.search).get(name) ?? undefined;
}

/** Those of the named parameters that are set. */
export function params(names: readonly string[]): Params {
  return Object.fromEntries([...new URLSearchParams(location.search)].filter(([name]) => names.includes(name)));
}

export function without(names: readonly string[]): Changes {
  return Object.fromEntries(names.map((name) => [name, null]));
}

export function linkTo(changes: Changes, base = location.href): string {
  const url = new URL(base);
  for (const [name, value] of Object.entries(changes)) {
    if (name === "file") url.hash = value === null ? "" : filePrefix + value;
    else if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  url.search = url.search.replaceAll("%2C", ",");
  return url.href;
}

/** Writes down what the page already shows. */
export function note(changes: Changes): void {
  history.replaceState(null, "", linkTo(changes));
}

/** Goes somewhere new. A run of changes to one thing, as from a slider, is one step for Back. */
export function go(changes: Changes): void {
  const keys = Object.keys(changes).join();
  const sliding = keys === last.keys && keys.startsWith("size") && Date.now() - last.time < 1000;
  last = { keys, time: Date.now() };
  const left = location.href;
  if (sliding) note(changes);
  else history.pushState(null, "", linkTo(changes));
  listener(left);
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
