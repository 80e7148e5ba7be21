// The controls of a recipe that are always in sight. Each keeps itself in line with the mazes on the screen.
import { go, param, randomSeed } from "../address/address.js";
import { usualBoards } from "../engine/shared.js";
import type { Params } from "../engine/types.js";
import { t } from "../i18n.js";
import { h } from "../ui/dom.js";
import { choose, field, iconButton, type Option, offer, select, textBox } from "../ui/widgets.js";
import { algorithmOptions, algorithmWords, nameOf, sizeWords } from "../ui/words.js";
import { columnsOf, fieldNamed, reasonAgainst, titleOf, valueWords } from "./fields.js";
import type { Recipe } from "./recipe.js";

export function seedBox(chosen: (seed: string) => void): { element: HTMLElement; show(seed?: string): void } {
  const box = textBox({ name: "seed" }, (seed) => chosen(seed.trim() || randomSeed()));
  const draw = iconButton("dice", t("New seed", "새 시드"), () => chosen(randomSeed()));
  return { element: h("div", "seed", field(titleOf("seed"), box.input), draw), show: (seed = "0") => box.show(seed) };
}

export function seedControl(recipe: Recipe): HTMLElement {
  const box = seedBox((seed) => recipe.change("seed", seed));
  recipe.onShow(({ parts }) => box.show(parts.seed));
  return box.element;
}

/** The board of Compare that a pupil's own code carves, from 0, or else -1. */
export const mineBoard = (): number => ["1", "2", "3"].indexOf(param("mine") ?? "");

/** With a board, it is one of Compare's, and also offers Mine. */
export function algorithmSelect(recipe: Recipe, board?: () => number): HTMLSelectElement {
  const index = board ?? (() => 0);
  const isMine = (): boolean => board?.() === mineBoard();
  const options = algorithmOptions(recipe.app.catalog);
  if (board) options.push(["mine", algorithmWords("mine").name]);
  const list = select("algorithm", options, (id) => {
    if (id === "mine") go({ mine: String(index() + 1), at: null });
    else recipe.change("algo", ",".repeat(index()) + id, false, isMine() ? { mine: null } : {});
  });
  Object.assign(list, { ariaLabel: titleOf("algo"), value: usualBoards[index()] });
  recipe.onShow(({ boards }, { params }) => {
    offer(list, options, (id) => (id === "mine" ? "" : reasonAgainst("algo", id, params)));
    list.value = isMine() ? "mine" : boards[index()].algo;
  });
  return list;
}

/** The list of algorithms for a view that is about something else. */
export function carvedByField(recipe: Recipe): HTMLElement {
  return field(t("Carved by", "만든 방법"), Object.assign(algorithmSelect(recipe), { ariaLabel: null }));
}

/** The rule "corners" takes the first and the last, which only on a rectangle are corners. */
function cornerWords({ rooms, mask, cave, shape }: Params): string {
  if (rooms) return t("First and last room", "첫 방과 마지막 방");
  return mask || cave || shape === "circle" ? t("First and last cell", "첫 칸과 마지막 칸") : nameOf("corners");
}

/** The list of a word or a count. */
export function fieldSelect(recipe: Recipe, name: string): HTMLSelectElement {
  const row = fieldNamed(name);
  // One floor is as good as none, and is not offered where the floors make the kind.
  const none = name === "floors" ? "1" : "0";
  const options = (params: Params, kind = ""): Option[] =>
    (row.choices ?? [])
      .filter((value) => value !== none || kind !== name)
      .map((value) => [
        value === none ? "" : value,
        value === "corners" ? cornerWords(params) : valueWords(row, value),
      ]);
  const list = select(name, options({}), (value) => recipe.change(name, value));
  recipe.onShow(({ kind }, { params }) => {
    offer(list, options(params, kind), (value) => reasonAgainst(name, value, params));
    if (name === "ends" && (params.start || params.goal))
      choose(list, "", t("As the link has them", "링크에 적힌 대로"));
    else choose(list, params[name] ?? row.default);
  });
  return list;
}

export function sizeControl(recipe: Recipe): HTMLElement {
  const limits = { min: "4", max: "200" };
  const box = textBox({ type: "number", name: "size", inputMode: "numeric", ...limits }, (size) =>
    recipe.change("size", size),
  );
  const ariaLabel = t("Maze size, slider", "미로 크기 슬라이더");
  const slider = h("input", { type: "range", name: "size-slider", ariaLabel, ...limits });
  const dimensions = h("output", "dimensions");
  let pending = 0;
  slider.oninput = () => {
    box.show(slider.value);
    clearTimeout(pending);
    pending = setTimeout(() => {
      pending = 0;
      if (slider.isConnected) recipe.change("size", slider.value, true);
    }, 120);
  };
  recipe.onShow(({ parts }, maze) => {
    dimensions.value = sizeWords(maze);
    if (pending) return;
    slider.value = String(columnsOf(parts.size));
    box.show(String(Number.parseInt(parts.size ?? "10", 10)));
  });
  return h("div", "size", field(titleOf("size"), box.input), slider, dimensions);
}
