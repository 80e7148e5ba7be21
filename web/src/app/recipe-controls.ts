import { recipeFields } from "../engine/shared.js";
import { hasBothSides } from "../engine/size.js";
import type { Maze } from "../engine/types.js";
import { t } from "../i18n.js";
import { type Changes, go, param, randomSeed } from "./address.js";
import { type App, algorithmsForAnyBoard, boardAlgorithms, noOpenedMaze } from "./current.js";
import { h } from "./dom.js";
import { openMaskEditor } from "./mask-editor.js";
import { button, choose, field, iconButton, select } from "./widgets.js";
import { algorithmWords, named } from "./words.js";

/** A new recipe starts its animation afresh. */
export function changeRecipe(changes: Changes): void {
  go({ ...changes, at: null, step: null, ...noOpenedMaze });
}

export function seedControl(change = changeRecipe): { element: HTMLElement; refresh(): void } {
  const input = h("input", { name: "seed", autocomplete: "off", spellcheck: false });
  input.onchange = () => change({ seed: input.value.trim() || randomSeed() });
  const draw = iconButton("dice", t("New seed", "새 시드"), () => change({ seed: randomSeed() }));
  return {
    element: h("div", "seed", field(t("Seed", "시드"), input), draw),
    refresh() {
      input.value = param("seed") ?? "0";
    },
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
export function refreshAlgorithms({ catalog }: App, element: HTMLSelectElement, maze: Maze): void {
  element.value = maze.params.algo;
  const plain = !maze.params.shape && !maze.params.mask;
  for (const option of element.options) option.disabled = !plain && !catalog.anyBoardAlgorithms.includes(option.value);
}

const noFixedEnds = { start: null, goal: null };

/** The columns of the page's size, whether that is given as N or as WxH. */
function columns(): number {
  return Number.parseInt(param("size") ?? "10", 10);
}

export function shapeSelect(app: App): HTMLSelectElement {
  return select("shape", named(app.catalog.shapes), (shape) =>
    changeRecipe({
      ...(shape === "square" ? { shape: null } : { shape, ...algorithmsForAnyBoard(app) }),
      ...(hasBothSides(param("size") ?? "") && { size: String(Math.min(200, Math.max(4, columns()))) }),
      ...noFixedEnds,
    }),
  );
}

function dial(name: string, min: number): HTMLInputElement {
  const input = h("input", { type: "range", name, min: String(min), max: "1", step: "0.05" });
  input.onchange = () => changeRecipe({ [name]: input.valueAsNumber === 0 ? null : input.value });
  return input;
}

/** The size and the seed, and under "More" all the rest of a recipe. */
export class RecipeControls {
  readonly basics: HTMLElement[];
  readonly more: HTMLDetailsElement;
  private readonly slider = h("input", { type: "range", name: "size-slider", min: "4", max: "200" });
  private readonly size = h("input", { type: "number", name: "size", min: "4", max: "200", inputMode: "numeric" });
  private readonly dimensions = h("output", "dimensions");
  private readonly seed = seedControl();
  private readonly shape: HTMLSelectElement;
  private readonly mask: HTMLSelectElement;
  private readonly ends = select("ends", named(recipeFields.ends.choices), (ends) =>
    changeRecipe({ ends: ends === recipeFields.ends.default ? null : ends, ...noFixedEnds }),
  );
  private readonly islands = select("islands", named(recipeFields.islands.choices), (islands) =>
    changeRecipe({ islands: islands === recipeFields.islands.default ? null : islands }),
  );
  private readonly braid = dial("braid", 0);
  private readonly bias = dial("bias", -1);
  private readonly biasField = field(t("Growing tree: corridors ↔ branches", "자라는 나무: 복도 ↔ 갈래"), this.bias);
  private readonly islandsField = field(t("Islands", "떨어진 조각"), this.islands);
  private pending = 0;

  constructor(private readonly app: App) {
    const resize = (size: string): void => changeRecipe({ size, ...noFixedEnds });
    this.size.onchange = () => resize(this.size.value);
    this.slider.ariaLabel = t("Maze size, slider", "미로 크기 슬라이더");
    this.slider.oninput = () => {
      this.size.value = this.slider.value;
      clearTimeout(this.pending);
      this.pending = setTimeout(() => {
        this.pending = 0;
        resize(this.slider.value);
      }, 120);
    };
    this.shape = shapeSelect(app);
    this.mask = select("mask", [["", t("None", "없음")], ...named(app.catalog.outlines)], (mask) => this.setMask(mask));
    const paint = button(t("Paint, word or image…", "그리기·글자·그림…"), () =>
      openMaskEditor(param("mask") ?? "", (mask, across) => this.setMask(mask, across)),
    );
    this.basics = [
      h("div", "size", field(t("Maze size", "미로 크기"), this.size), this.slider, this.dimensions),
      this.seed.element,
    ];
    this.more = h(
      "details",
      "more",
      h("summary", "", t("Shape, mask, ends and loops", "모양 · 마스크 · 출발과 도착 · 순환")),
      h(
        "div",
        "fields",
        field(t("Cells", "칸 모양"), this.shape),
        field(t("Mask", "마스크"), this.mask),
        paint,
        this.islandsField,
        field(t("Start and goal", "출발과 도착"), this.ends),
        field(t("Loops", "순환 길"), this.braid),
        this.biasField,
      ),
    );
  }

  /** A mask needs enough cells to be recognised, and its first and last cells may lie close together. */
  private setMask(mask: string, across = 22): void {
    const size = String(Math.min(200, Math.max(columns(), across)));
    changeRecipe(
      mask
        ? { mask, size, ends: param("ends") ?? "border", ...algorithmsForAnyBoard(this.app), ...noFixedEnds }
        : { mask: null, islands: null },
    );
  }

  refresh(maze: Maze): void {
    if (!this.pending) this.size.value = this.slider.value = String(columns());
    this.dimensions.value =
      maze.shape === "circle" ? t(`${maze.width} rings`, `고리 ${maze.width}개`) : `${maze.width}×${maze.height}`;
    this.seed.refresh();
    this.shape.value = maze.shape;
    choose(this.mask, param("mask") ?? "", t("Your own", "직접 만든 것"));
    this.ends.value = maze.params.ends ?? recipeFields.ends.default;
    this.islands.value = maze.params.islands ?? recipeFields.islands.default;
    this.islandsField.hidden = maze.islands === 1;
    this.braid.value = param("braid") ?? "0";
    this.bias.value = param("bias") ?? "0";
    this.biasField.hidden = !boardAlgorithms().includes("growing-tree");
  }

  dispose(): void {
    clearTimeout(this.pending);
  }
}
