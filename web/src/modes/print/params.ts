import { type Changes, param, params } from "../../address/address.js";
import type { Params } from "../../engine/types.js";
import { lang } from "../../i18n.js";

/** Print takes these from the shared recipe until it is given its own, under the second name. */
export const ownNames: Record<string, string> = { seed: "print.seed", shape: "shapes", mask: "outline" };

export const products = ["sheet", "class", "book"] as const;
export type Product = (typeof products)[number];

export const product = (): Product => products.find((each) => each === param("print")) ?? "book";

const sharedKeys = "for theme name paper title labels codes ink".split(" ");
const bookKeys = "count pages levels perpage subtitle author copyright backs cream".split(" ");
const sheetKeys = ["print", "sheets", "print.level", "print.maze"];

export const usualSheets = "25";

/** A page that has printed nothing yet begins with children. A link that has settings keeps them. */
export function freshBook(): Changes {
  const keys = [...sharedKeys, ...bookKeys, ...sheetKeys, ...Object.values(ownNames)];
  return keys.some((name) => param(name) !== undefined) ? {} : { for: "kids" };
}

/** One sheet shows the current maze if that was opened or drawn, unless the user says otherwise. */
export function printsCurrentMaze(): boolean {
  const opened = param("file") !== undefined || param("code") !== undefined;
  return product() === "sheet" && (param("print.maze") ?? (opened ? "current" : "new")) === "current";
}

/** What the form says of the chosen product, in the engine's words. */
export function formParams(): Params {
  const borrowed = Object.entries(ownNames).map(([name, own]) => [name, param(own) ?? param(name) ?? ""]);
  const sheets = product() === "class" ? (param("sheets") ?? usualSheets) : "1";
  const own = product() === "book" ? params(bookKeys) : { sheets, levels: param("print.level") ?? "" };
  return {
    labels: lang(),
    ...params(sharedKeys),
    ...own,
    ...Object.fromEntries(borrowed.filter(([, value]) => value)),
  };
}
