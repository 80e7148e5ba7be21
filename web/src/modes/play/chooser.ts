import { type Changes, go, note, param, randomSeed, without } from "../../address/address.js";
import { gameMarks, gameOptions } from "../../engine/shared.js";
import type { Maze, Params, Source } from "../../engine/types.js";
import { t } from "../../i18n.js";
import { chosenByPlay, noGameOfPlay, nothingAskedFor, openedCode } from "../../recipe/current.js";
import { adjustmentWords, columnsOf, fieldNamed, reasonAgainst, titleOf } from "../../recipe/fields.js";
import { sourceOf, type Target } from "../../recipe/link.js";
import { Recipe } from "../../recipe/recipe.js";
import { h } from "../../ui/dom.js";
import type { App } from "../../ui/mode.js";
import { clearNotice, sayBeside, showError } from "../../ui/notice.js";
import { choose, field, type Option, offer, select } from "../../ui/widgets.js";
import { algorithmOptions, named } from "../../ui/words.js";
import { lastLevel, rememberLevel } from "./storage.js";

const sizes = [5, 8, 10, 15, 20, 30, 50];

/** Its rooms go by the size or the level, so that a larger dungeon has more of them, not larger ones. */
const dungeon = "keys=2&corridors=straight";

/** Each value is a query of gameOptions, in their order. */
const kinds = (): Option[] => [
  ["", t("Plain maze", "보통 미로")],
  ["keys=2", t("Keys and doors", "열쇠와 문")],
  [dungeon, t("Dungeon", "던전")],
  ["cave=1", t("Cave", "동굴")],
  ["weave=0.6", t("Crossings", "교차로")],
  ["floors=3", t("Three floors", "3층 미로")],
];

/** The lists that choose a game. They show what the next maze will be like: of a level, or of a size. */
export class Chooser {
  readonly element: HTMLElement;
  readonly fields: HTMLElement[];
  readonly recipe: Recipe;
  private readonly algorithm: HTMLSelectElement;
  private readonly size: HTMLSelectElement;
  private readonly level: HTMLSelectElement;
  private readonly shape: HTMLSelectElement;
  private readonly kind: HTMLSelectElement;
  private maze?: Maze;
  private search = new AbortController();

  constructor(private readonly app: App) {
    this.recipe = new Recipe(app, "play.");
    const levels = Array.from({ length: app.catalog.maxLevel }, (_, i): Option => [String(i + 1), String(i + 1)]);
    const widths = sizes.map((size): Option => [String(size), t(`${size} wide`, `가로 ${size}칸`)]);
    this.algorithm = select("algorithm", this.algorithms(), () => this.another());
    this.size = select("size", [["", t("By level", "난이도대로")], ...widths], () => this.another());
    this.level = select("level", levels, (level) => this.atLevel(Number(level)));
    this.shape = select("shape", named(app.catalog.shapes), () => this.another());
    this.kind = select("kind", kinds(), () => this.another());
    this.fields = [field(t("Kind", "종류"), this.kind), field(titleOf("shape"), this.shape)];
    this.element = h(
      "div",
      "fields choices",
      field(titleOf("algo"), this.algorithm),
      field(t("Size", "크기"), this.size),
      field(t("Level", "난이도"), this.level),
    );
  }

  private algorithms(): Option[] {
    return [["", t("Any", "아무거나")], ...algorithmOptions(this.app.catalog)];
  }

  atLevel(level: number): void {
    [this.level.value, this.size.value] = [String(Math.min(level, this.app.catalog.maxLevel)), ""];
    void this.another();
  }

  /** Goes to a new maze as the lists stand. A refusal is said beside them, and leaves the game as it was. */
  async another(): Promise<void> {
    this.stop();
    const { signal } = this.search;
    const chosen = this.chosen();
    const unfit = reasonAgainst("algo", chosen.algo, chosen) ? chosen.algo : "";
    if (unfit) [chosen.algo] = this.app.catalog.anyBoardAlgorithms;
    const mark: Changes = chosen.size ? { "play.size": chosen.size } : { level: chosen.level };
    try {
      const code = await this.codeOf({ params: chosen, byLevel: !chosen.size }, signal);
      if (!chosen.size) rememberLevel(Number(chosen.level));
      go({ ...noGameOfPlay, code, ...mark, "play.algo": this.algorithm.value ? chosen.algo : null });
      if (unfit) sayBeside("algo", adjustmentWords([{ name: "algo", was: unfit, value: chosen.algo }]), "hint");
    } catch (error) {
      if (signal.aborted) return;
      clearNotice();
      if (this.maze) this.show(this.maze);
      showError(error);
    }
  }

  /** What the chosen kind of game adds to a recipe. */
  private options(): Params {
    const options = Object.fromEntries(new URLSearchParams(this.kind.value));
    const rooms = this.size.value ? 2 + columnsOf(this.size.value) ** 2 / 50 : 2 + 2 * Number(this.level.value);
    return this.kind.value === dungeon ? { ...options, rooms: String(Math.floor(rooms)) } : options;
  }

  private chosen(): Params {
    const { shape = "square", mask, bias = "", braid = "", ends = "", islands = "" } = this.maze?.params ?? {};
    const [size, level] = [this.size.value, this.level.value];
    const sameCells = shape === this.shape.value;
    const { anyBoardAlgorithms } = this.app.catalog;
    // The outline as it was drawn scales better than what is left of it in a code.
    const outline = mask && ((openedCode() === undefined && param("mask")) || mask);
    const common = { ...this.options(), seed: randomSeed(), shape: this.shape.value, mask: outline ?? "" };
    if (!size) return { ...common, level, algo: this.algorithm.value };
    const algo = this.algorithm.value || anyBoardAlgorithms[Number(common.seed) % anyBoardAlgorithms.length];
    const kept = { braid, ends, islands, bias: algo === fieldNamed("bias").algorithm ? bias : "" };
    if ("cave" in common) kept.braid = "";
    return { ...kept, ...common, algo, size: sameCells ? size : String(columnsOf(size)) };
  }

  private async codeOf({ params, byLevel }: Pick<Target, "params" | "byLevel">, signal: AbortSignal): Promise<string> {
    const { engine } = this.app;
    return byLevel
      ? (await engine.ask<string>("level", { params }, signal)).value
      : (await engine.maze({ params }, signal)).code;
  }

  /** Returns the maze that the address names. One that is asked for by day, level, algorithm or size gets its code noted. */
  async follow(signal: AbortSignal): Promise<Source> {
    this.stop();
    const remembered = nothingAskedFor() ? lastLevel() : undefined;
    if (remembered && remembered <= this.app.catalog.maxLevel) note({ level: String(remembered) });
    const target = await this.recipe.load(signal);
    if (!target.marks) return sourceOf(target);
    const code = await this.codeOf(target, signal);
    note({ code, ...without(gameMarks), ...target.marks });
    return { params: { code } };
  }

  show(maze: Maze): void {
    this.maze = maze;
    const { algo = "", size = "" } = maze.params;
    const asked = param("play.size");
    const byLevel = !maze.code || (chosenByPlay() && asked === undefined);
    offer(this.algorithm, this.algorithms(), (id) => reasonAgainst("algo", id, maze.params));
    this.algorithm.value = byLevel || asked ? (param("play.algo") ?? "") : algo;
    choose(this.size, byLevel ? "" : asked || size, (asked || size).replace("x", "×"));
    this.level.value = String(Math.max(maze.level, 1));
    this.shape.value = maze.shape;
    const options = gameOptions.filter((name) => name in maze.params).map((name) => `${name}=${maze.params[name]}`);
    const kind = options.slice(1).join("&") === dungeon ? dungeon : options.join("&");
    choose(this.kind, kind, t("As this one", "지금 미로처럼"));
  }

  stop(): void {
    this.search.abort();
    this.search = new AbortController();
  }
}
