import { type Changes, note, param, randomSeed } from "../address/address.js";
import { recipeFields } from "../engine/shared.js";
import { hasBothSides } from "../engine/size.js";
import type { Maze, Params } from "../engine/types.js";
import { t } from "../i18n.js";
import { h } from "../ui/dom.js";
import type { App } from "../ui/mode.js";
import { sayBeside } from "../ui/notice.js";
import { choose, field, iconButton, type Option, select, textBox, toggle } from "../ui/widgets.js";
import { algorithmWords, named, nameOf, optionName, sizeWords } from "../ui/words.js";
import { isPlain, needsPlainBoard } from "./algorithms.js";
import { decodeBitmap } from "./bitmap.js";
import { MaskChoice } from "./mask-choice.js";
import type { Recipe } from "./recipe.js";

export function seedControl(recipe: Pick<Recipe, "change" | "parts">): { element: HTMLElement; refresh(): void } {
  const box = textBox({ name: "seed" }, (seed) => recipe.change({ seed: seed.trim() || randomSeed() }));
  const draw = iconButton("dice", t("New seed", "새 시드"), () => recipe.change({ seed: randomSeed() }));
  return {
    element: h("div", "seed", field(t("Seed", "시드"), box.input), draw),
    refresh: () => box.show(recipe.parts().seed ?? "0"),
  };
}

export function algorithmSelect({ catalog }: App, label: string, changed: (id: string) => void): HTMLSelectElement {
  const element = select(
    "algorithm",
    catalog.algorithms.map((id) => [id, algorithmWords(id).name]),
    changed,
  );
  element.ariaLabel = label;
  return element;
}

/** Shows an algorithm as chosen, and disables those that cannot work on the board. */
export function refreshAlgorithms({ catalog }: App, element: HTMLSelectElement, parts: Params): void {
  element.value = parts.algo;
  for (const option of element.options) option.disabled = !isPlain(parts) && needsPlainBoard(catalog, option.value);
}

export function algorithmReplaced(old: string, next: string): string {
  const [from, to] = [old, next].map((id) => algorithmWords(id).name);
  return t(
    `${from} needs a plain square board, so ${to} took its place.`,
    `${from}: 마스크 없는 사각형 판에서만 되므로 바꿨습니다(→ ${to}).`,
  );
}

/** A change that another one forces, and the words that say so. */
interface Forced {
  name: string;
  was: string;
  value: string;
  said: string;
}

function forcedAlgorithms(recipe: Recipe): Forced[] {
  const [were, now] = [recipe.algorithms(), recipe.scope.fallbacks];
  const said = were.flatMap((old, i) => (old === now[i] ? [] : [algorithmReplaced(old, now[i])])).join(" ");
  return said ? [{ name: "algo", was: were.join(), value: now.join(), said }] : [];
}

/** The options that are set and do not go with one that is being set. */
function clashing(recipe: Recipe, name: string): Forced[] {
  const fields: Record<string, { clashes: readonly string[] }> = recipeFields;
  const clash = (other: string): boolean =>
    fields[name].clashes.includes(other) || fields[other]?.clashes.includes(name);
  return Object.entries(recipe.parts())
    .filter(([other]) => clash(other))
    .map(([other, was]) => {
      const said = t(
        `“${optionName(other)}” does not go with this, and was reset.`,
        `함께 쓸 수 없어 ‘${optionName(other)}’ 설정을 되돌렸습니다.`,
      );
      return { name: other, was, value: "", said };
    });
}

function setOption(
  recipe: Recipe,
  name: string,
  value: string | null,
  sliding = false,
  more = (): Changes => ({}),
): void {
  const needsAnyBoard = value && !isPlain({ [name]: value });
  recipe.edit(() => {
    const changes = { ...keptEnds(recipe), [name]: value, ...more() };
    changeAndSay(recipe, name, changes, needsAnyBoard ? forcedAlgorithms(recipe) : [], sliding);
  });
}

function changeAndSay(recipe: Recipe, control: string, changes: Changes, given: Forced[], sliding = false): void {
  const forced = [...given, ...(changes[control] ? clashing(recipe, control) : [])];
  const values = Object.fromEntries(forced.map(({ name, value }) => [name, value || null]));
  recipe.change({ ...noFixedEnds, ...changes, ...values }, sliding);
  if (forced.length) sayBeside(control, forced.map(({ said }) => said).join(" "), "hint");
}

const noFixedEnds = { start: null, goal: null };

function keptEnds(recipe: Recipe): Changes {
  const { start = null, goal = null } = recipe.parts();
  return { start, goal };
}

/** The columns of the page's size, whether that is given as N or as WxH. */
export function columnsOf({ size = "10" }: Params): number {
  return Math.min(200, Math.max(4, Number.parseInt(size, 10)));
}

export function shapeSelect(recipe: Recipe): HTMLSelectElement {
  return select("shape", named(recipe.app.catalog.shapes), (shape) => recipe.edit(() => setShape(recipe, shape)));
}

function setShape(recipe: Recipe, shape: string): void {
  const parts = recipe.parts();
  const size = hasBothSides(parts.size ?? "") && { size: String(columnsOf(parts)) };
  const plain = isPlain({ shape });
  changeAndSay(recipe, "shape", { shape: plain ? null : shape, ...size }, plain ? [] : forcedAlgorithms(recipe));
}

/** A mask needs enough cells to be recognised, and its first and last cells may lie close together. */
function forcedByMask(recipe: Recipe, mask: string): Forced[] {
  const [parts, forced] = [recipe.parts(), forcedAlgorithms(recipe)];
  const size = String(Math.min(200, Math.max(columnsOf(parts), decodeBitmap(mask)?.width ?? 22)));
  if (size !== parts.size) {
    const said = t(
      `The size is now ${size}, so that the mask shows.`,
      `마스크가 잘 보이도록 크기를 바꿨습니다(→ ${size}).`,
    );
    forced.push({ name: "size", was: parts.size ?? "", value: size, said });
  }
  if (!parts.ends && !parts.mask) {
    const said = t(`Start and goal: ${nameOf("border").toLowerCase()}.`, `출발과 도착은 ${nameOf("border")}입니다.`);
    forced.push({ name: "ends", was: "", value: "border", said });
  }
  return forced;
}

/** What a mask forced is kept in the address as "unmasked.NAME=WAS~VALUE", and undone with it unless changed since. */
function setMask(recipe: Recipe, mask: string): void {
  const key = (name: string): string => `${recipe.prefix}unmasked.${name}`;
  const parts: Params = { ...recipe.parts(), algo: recipe.algorithms().join() };
  const before = (name: string): string | undefined => {
    const [was, value] = param(key(name))?.split("~") ?? [];
    return value !== undefined && value === parts[name] ? was : undefined;
  };
  if (mask) {
    const forced = forcedByMask(recipe, mask);
    const kept = forced.map(({ name, was, value }) => [key(name), `${before(name) ?? was}~${value}`]);
    changeAndSay(recipe, "mask", { mask }, forced);
    note(Object.fromEntries(kept));
    return;
  }
  const names = ["size", "ends", "algo"];
  const undone = names.filter((name) => before(name) !== undefined && (name !== "algo" || !parts.shape));
  recipe.change({
    mask: null,
    islands: null,
    ...Object.fromEntries(undone.map((name) => [name, before(name) || null])),
  });
  note(Object.fromEntries(names.map((name) => [key(name), null])));
}

/** A slider of a share, which shows its value. */
class Slider {
  readonly element: HTMLLabelElement;
  private readonly input: HTMLInputElement;
  private readonly value = h("output");

  constructor(
    recipe: Recipe,
    readonly name: string,
    label: string,
    min: number,
    max = 1,
  ) {
    const input = h("input", { type: "range", name, min: String(min), max: String(max), step: "0.05" });
    input.oninput = () => this.show(input.value);
    input.onchange = () => setOption(recipe, name, input.valueAsNumber === 0 ? null : input.value, true);
    this.input = input;
    this.element = h("label", "field", h("span", "", `${label} `, this.value), input);
    this.element.htmlFor = input.id = `slider-${name}`;
  }

  show(value = "0"): void {
    this.input.value = value;
    this.value.value = this.input.min === "0" ? `${Math.round(100 * Number(value))}%` : value;
  }
}

/** The size and the seed, and under "More" all the rest of a recipe. */
export class RecipeControls {
  readonly basics: HTMLElement[];
  readonly more: HTMLDetailsElement;
  private readonly slider = h("input", { type: "range", name: "size-slider", min: "4", max: "200" });
  private readonly size = textBox(
    { type: "number", name: "size", min: "4", max: "200", inputMode: "numeric" },
    (size) => this.recipe.change({ size, ...noFixedEnds }),
  );
  private readonly dimensions = h("output", "dimensions");
  private readonly seed: ReturnType<typeof seedControl>;
  private readonly shape: HTMLSelectElement;
  private readonly mask: MaskChoice;
  private readonly ends = select("ends", named(recipeFields.ends.choices), (ends) =>
    setOption(this.recipe, "ends", ends === recipeFields.ends.default ? null : ends, false, () => noFixedEnds),
  );
  private readonly islands = select("islands", named(recipeFields.islands.choices), (islands) =>
    this.recipe.change({ islands: islands === recipeFields.islands.default ? null : islands }),
  );
  private readonly reveal: MaskChoice;
  private readonly sliders: Slider[];
  private readonly counts: HTMLSelectElement[];
  private readonly cave = toggle("cave", optionName("cave"), (on) =>
    this.setWithMinimumSize("cave", on ? "1" : "", 20),
  );
  private readonly bias: Slider;
  private readonly islandsField = field(optionName("islands"), this.islands);
  private pending = 0;

  constructor(private readonly recipe: Recipe) {
    this.slider.ariaLabel = t("Maze size, slider", "미로 크기 슬라이더");
    this.slider.oninput = () => {
      this.size.show(this.slider.value);
      clearTimeout(this.pending);
      this.pending = setTimeout(() => {
        this.pending = 0;
        recipe.change({ size: this.slider.value, ...noFixedEnds }, true);
      }, 120);
    };
    this.seed = seedControl(recipe);
    this.shape = shapeSelect(recipe);
    this.mask = new MaskChoice(recipe.app, (mask, justMade) =>
      recipe.edit(() => {
        setMask(recipe, mask);
        // The book takes the newest mask that the user has made, whatever it was given before.
        if (justMade) note({ outline: recipe.prefix ? mask : null });
      }),
    );
    this.reveal = new MaskChoice(
      recipe.app,
      (picture) => {
        // A pixel of the picture is 2×2 cells.
        const least = Math.max(40, Math.ceil(1.3 * (decodeBitmap(picture)?.width ?? 0)));
        const size = (): string => String(Math.min(200, Math.max(least, columnsOf(recipe.parts()))));
        setOption(recipe, "reveal", picture || null, false, (): Changes => (picture ? { size: size() } : {}));
      },
      { name: "reveal", label: optionName("reveal"), own: t("Hide your own…", "직접 숨기기…") },
    );
    this.sliders = [
      new Slider(recipe, "braid", optionName("braid"), 0),
      new Slider(recipe, "route", optionName("route"), 0, 0.6),
      new Slider(recipe, "trim", optionName("trim"), 0),
      new Slider(recipe, "weave", optionName("weave"), 0),
    ];
    const counts = { rooms: [2, 4, 6, 8, 12, 20, 40], keys: [1, 2, 3, 4, 5, 6], floors: [2, 3, 4, 5, 6, 7, 8] };
    this.counts = Object.entries(counts).map(([name, numbers]) => {
      const none: Option = ["", name === "floors" ? "1" : t("None", "없음")];
      const options = [none, ...numbers.map((number): Option => [String(number), String(number)])];
      return select(name, options, (count) =>
        this.setWithMinimumSize(name, count, name === "rooms" ? Math.ceil(6 * Math.sqrt(Number(count))) : 0),
      );
    });
    this.bias = new Slider(recipe, "bias", t("Corridors ↔ branches", "복도 ↔ 갈래"), -1);
    this.basics = [
      h("div", "size", field(t("Maze size", "미로 크기"), this.size.input), this.slider, this.dimensions),
      this.seed.element,
    ];
    this.more = h(
      "details",
      "more",
      h("summary", "", t("Shape, loops, rooms, keys and more", "모양 · 순환 · 방 · 열쇠 · 그 밖의 설정")),
      h(
        "div",
        "fields",
        field(optionName("shape"), this.shape),
        ...this.mask.elements,
        this.islandsField,
        field(optionName("ends"), this.ends),
        ...this.sliders.map(({ element }) => element),
        this.bias.element,
        ...this.counts.map((list) => field(optionName(list.name), list)),
        this.cave.element,
        ...this.reveal.elements,
      ),
    );
  }

  /** Sets an option that needs a board of at least so many columns. */
  private setWithMinimumSize(name: string, value: string, columns: number): void {
    setOption(this.recipe, name, value || null, false, () => {
      const { size, ends } = this.recipe.parts();
      const larger = value && columns > columnsOf({ size }) && { size: String(columns) };
      return { ...larger, ...(name === "rooms" && ends === "border" && { ends: null }) };
    });
  }

  refresh(maze: Maze): void {
    const parts = this.recipe.parts();
    if (!this.pending) {
      this.slider.value = String(columnsOf(parts));
      this.size.show(String(Number.parseInt(parts.size ?? "10", 10)));
    }
    this.dimensions.value = sizeWords(maze);
    this.seed.refresh();
    this.shape.value = maze.shape;
    this.mask.show(parts.mask ?? "");
    this.ends.value = maze.params.ends ?? recipeFields.ends.default;
    this.islands.value = maze.params.islands ?? recipeFields.islands.default;
    this.islandsField.hidden = maze.islands === 1;
    this.reveal.show(parts.reveal ?? "");
    for (const list of this.counts) choose(list, parts[list.name] ?? "");
    this.cave.input.checked = "cave" in maze.params;
    for (const slider of this.sliders) slider.show(parts[slider.name]);
    this.bias.show(parts.bias);
    this.bias.element.hidden = !this.recipe.algorithms().includes(recipeFields.bias.algorithm);
  }

  dispose(): void {
    clearTimeout(this.pending);
  }
}
