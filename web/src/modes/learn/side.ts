import { go, param } from "../../address/address.js";
import { lessonSides } from "../../engine/shared.js";
import { t } from "../../i18n.js";
import type { Recipe } from "../../recipe/recipe.js";
import { field, select } from "../../ui/widgets.js";

const { least, usual, most } = lessonSides;

/** The size of a lesson's small board. */
export function sideControl(recipe: Recipe): HTMLElement {
  const sides = Array.from({ length: most - least + 1 }, (_, i) => String(least + i));
  const list = select(
    "side",
    sides.map((side) => [side, `${side}×${side}`]),
    (side) => go({ side: side === String(usual) ? null : side, step: null }),
  );
  recipe.onShow(() => {
    list.value = String(Number(param("side") ?? usual));
  });
  return field(t("Board", "판 크기"), list);
}
