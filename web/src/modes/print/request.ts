import { param } from "../../address/address.js";
import type { Params, Source } from "../../engine/types.js";
import { encodeBitmap } from "../../recipe/bitmap.js";
import { currentSource } from "../../recipe/link.js";
import { cutShades, unshaped, usualThreshold, wordShades } from "../../recipe/shades.js";
import type { App } from "../../ui/mode.js";
import { attachments, withFiles } from "./attachments.js";
import { formParams, printsCurrentMaze, product } from "./params.js";

/** The word that the outline was made of, if nothing was painted over it. The engine can fit its letters to the page. */
export function outlineWord(): string {
  const [word, { mask }] = [param("word"), formParams()];
  return word && unshaped.test(word) && mask === encodeBitmap(cutShades(wordShades(word), usualThreshold)) ? word : "";
}

export const operation = (): string => (product() === "book" ? "book" : "sheets");

/** Fetches the site's Korean font, and says whether that is new. */
export async function fetchSpareFont(app: App): Promise<boolean> {
  if (attachments.sparefont) return false;
  attachments.sparefont = await app.spareFont?.().catch(() => undefined);
  return attachments.sparefont !== undefined;
}

export async function printSource(app: App, more: Params, signal?: AbortSignal): Promise<Source> {
  const { name, mask, shape, seed, levels, ...look } = formParams();
  if (printsCurrentMaze()) {
    const { params, body } = await currentSource(app, signal);
    return withFiles({ params: { ...look, ...params, current: `0-${body?.length ?? 0}`, ...more }, body });
  }
  const word = name || outlineWord();
  if (/\p{Script=Hangul}/u.test(word)) await fetchSpareFont(app);
  // The outline goes with its own word, for letters that no font has.
  const mazes = Object.entries({ name: word, mask: name ? "" : mask, shape, seed, levels });
  return withFiles({ params: { ...look, ...Object.fromEntries(mazes.filter(([, value]) => value)), ...more } });
}
