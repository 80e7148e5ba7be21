// The further settings of a recipe, made from the table of fields.
import { fieldHeadings, mazeKinds, sliderStep } from "../engine/shared.js";
import type { Maze } from "../engine/types.js";
import { say, t } from "../i18n.js";
import { h } from "../ui/dom.js";
import { field, type Option, select } from "../ui/widgets.js";
import { fieldSelect } from "./controls.js";
import { type Field, fields, valueWords } from "./fields.js";
import type { Scope } from "./link.js";
import { MaskChoice } from "./mask-choice.js";
import type { Recipe } from "./recipe.js";

function slider(recipe: Recipe, row: Field, [least, most]: readonly [number, number]): HTMLElement {
  const { name } = row;
  const input = h("input", {
    type: "range",
    name,
    id: `slider-${name}`,
    min: String(least),
    max: String(most),
    step: String(sliderStep),
  });
  const output = h("output");
  const show = (value: string): void => {
    output.value = input.ariaValueText = valueWords(row, value);
  };
  input.oninput = () => show(input.value);
  input.onchange = () => recipe.change(name, input.valueAsNumber === 0 ? "" : input.value, true);
  recipe.onShow(({ kind, parts }) => {
    // At 0 it would be another kind of maze.
    input.min = String(kind === name ? sliderStep : least);
    input.value = parts[name] ?? "0";
    show(parts[name] ?? "0");
  });
  return h("label", { className: "field", htmlFor: input.id }, h("span", "", `${say(row.title)} `, output), input);
}

function pictures(recipe: Recipe, { name, kind }: Field): HTMLElement[] {
  // The book takes the newest outline that the user has made, whatever it was given before.
  const forBook = (mask: string) => ({ outline: recipe.prefix ? mask : null });
  const choice = new MaskChoice(
    recipe.app,
    (mask, justMade) => recipe.change(name, mask, false, justMade && !kind ? forBook(mask) : {}),
    kind && { name, own: t("Hide your own…", "직접 숨기기…"), first: [] },
  );
  recipe.onShow(({ parts }) => choice.show(parts[name] ?? ""));
  return choice.elements;
}

function controlsOf(recipe: Recipe, row: Field): HTMLElement[] {
  if (row.range) return [slider(recipe, row, row.range)];
  return row.choices ? [field(say(row.title), fieldSelect(recipe, row.name))] : pictures(recipe, row);
}

/** A control over the line that explains it. */
function setting(name: string, [control, ...more]: HTMLElement[], help: HTMLElement): HTMLElement {
  help.id = `help-${name}`;
  control.querySelector("select, input")?.setAttribute("aria-describedby", help.id);
  return h("div", "setting", control, help, ...more);
}

function kindSetting(recipe: Recipe): HTMLElement {
  const options = fields.flatMap(({ name, kind }): Option[] => (kind ? [[name, say(kind)]] : []));
  const list = select("kind", [["", t("Plain maze", "보통 미로")], ...options], (kind) => recipe.change("kind", kind));
  const help = h("p", "hint");
  recipe.onShow(({ kind }) => {
    const text = fields.find(({ name }) => name === kind)?.kindHelp;
    list.value = kind;
    help.textContent = text ? say(text) : t("Corridors and dead ends.", "복도와 막다른 길로 이루어집니다.");
  });
  return setting("kind", [field(t("Kind", "종류"), list)], help);
}

function applies({ name, kinds, algorithm }: Field, { kind, boards, parts }: Scope, { islands }: Maze): boolean {
  if (algorithm && !boards.some(({ algo }) => algo === algorithm)) return false;
  // Straight corridors have no dead ends.
  if (name === "trim" && parts.corridors === "straight") return false;
  return kinds.includes(kind) && (name !== "islands" || islands > 1);
}

/** The field that names a kind comes first, with those that are for that kind alone, and those that are seldom shown last. */
function rank(row: Field): number {
  const kinds: readonly string[] = mazeKinds;
  if (row.kind || row.kinds.length === 1) return kinds.indexOf(row.kind ? row.name : row.kinds[0]) - kinds.length;
  return row.algorithm || row.name === "islands" ? 1 : 0;
}

function group(recipe: Recipe, index: number): HTMLElement {
  const rows = fields.filter((row) => row.group === index).sort((a, b) => rank(a) - rank(b));
  const settings = rows.flatMap((row) => {
    if (!row.help) return [];
    const element = setting(row.name, controlsOf(recipe, row), h("p", "hint", say(row.help)));
    recipe.onShow((scope, maze) => {
      element.hidden = !applies(row, scope, maze);
    });
    return [element];
  });
  if (rows.some(({ kind }) => kind)) settings.unshift(kindSetting(recipe));
  // An empty group keeps its place, so that the control in use does not move.
  const empty = h("p", "hint", t("Nothing to choose for this kind of maze.", "이 종류에서는 고를 것이 없습니다."));
  recipe.onShow(() => {
    empty.hidden = settings.some(({ hidden }) => !hidden);
  });
  return h("fieldset", "", h("legend", "", say(fieldHeadings[index])), ...settings, empty);
}

export function moreSettings(recipe: Recipe): HTMLDetailsElement {
  const summary = h("summary", "", t("Outline, dungeon, keys and more", "윤곽 · 던전 · 열쇠 · 그 밖의 설정"));
  return h("details", "more", summary, h("div", "groups", ...fieldHeadings.map((_, index) => group(recipe, index))));
}
