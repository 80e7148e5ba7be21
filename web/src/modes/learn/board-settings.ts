import { go, param } from "../../address/address.js";
import { lessonSides } from "../../engine/shared.js";
import { t } from "../../i18n.js";
import { fieldSelect, seedControl } from "../../recipe/controls.js";
import { titleOf } from "../../recipe/fields.js";
import type { Recipe } from "../../recipe/recipe.js";
import { h } from "../../ui/dom.js";
import { field, select } from "../../ui/widgets.js";

const { least, usual, most } = lessonSides;

/** The size, shape and seed of a lesson's small board. */
export function boardSettings(recipe: Recipe): HTMLElement {
  const sides = Array.from({ length: most - least + 1 }, (_, i) => String(least + i));
  const list = select(
    "side",
    sides.map((side) => [side, `${side}×${side}`]),
    (side) => go({ side: side === String(usual) ? null : side, step: null }),
  );
  recipe.onShow(() => {
    list.value = String(Number(param("side") ?? usual));
  });
  const shape = field(titleOf("shape"), fieldSelect(recipe, "shape"));
  return h("div", "panel settings", field(t("Board", "판 크기"), list), shape, seedControl(recipe));
}
