// Which algorithms the controls may offer with a recipe.
import { recipeFields } from "../engine/shared.js";
import type { Catalog, Params } from "../engine/types.js";

export function needsPlainBoard({ algorithms, anyBoardAlgorithms }: Catalog, algorithm: string): boolean {
  return algorithms.includes(algorithm) && !anyBoardAlgorithms.includes(algorithm);
}

export function isPlain(parts: Params): boolean {
  return Object.entries(recipeFields).every(
    ([name, field]) => !field.needsAnyBoard || (parts[name] || field.default) === field.default,
  );
}
