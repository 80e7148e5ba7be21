import { type Changes, param, params } from "../../address/address.js";
import type { Params } from "../../engine/types.js";
import { lang } from "../../i18n.js";

/** The book takes these from the shared recipe until it is given its own, under the second name. */
export const ownNames: Record<string, string> = { seed: "print.seed", shape: "shapes", mask: "outline" };

const bookKeys = "for count pages levels paper perpage title subtitle author copyright labels codes backs cream".split(
  " ",
);

/** A page that has no book yet begins with one for children. A link that has one keeps its puzzles. */
export function freshBook(): Changes {
  return [...bookKeys, ...Object.values(ownNames)].some((name) => param(name) !== undefined) ? {} : { for: "kids" };
}

export function bookParams(): Params {
  const borrowed = Object.entries(ownNames).map(([name, own]) => [name, param(own) ?? param(name) ?? ""]);
  return {
    labels: lang(),
    ...params(bookKeys),
    ...Object.fromEntries(borrowed.filter(([, value]) => value)),
  };
}
