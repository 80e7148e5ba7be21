import { type Changes, go, note, param, randomSeed, without } from "../../address/address.js";
import { gameKinds, gameMarks, gameOptions, gameSizes } from "../../engine/shared.js";
import type { Maze, Params, Source } from "../../engine/types.js";
import { t } from "../../i18n.js";
import { chosenByPlay, noGameOfPlay, openedCode } from "../../recipe/current.js";
import {
  type Adjustment,
  adjustmentWords,
  columnsOf,
  fieldNamed,
  reasonAgainst,
  titleOf,
  valueWords,
} from "../../recipe/fields.js";
import { sourceOf } from "../../recipe/link.js";
import { Recipe } from "../../recipe/recipe.js";
import { h } from "../../ui/dom.js";
import type { App } from "../../ui/mode.js";
import { clearNotice, showError } from "../../ui/notice.js";
import { button, choose, field, type Option, offer, select } from "../../ui/widgets.js";
import { algorithmOptions, named } from "../../ui/words.js";
import { rememberLevel } from "./storage.js";
import { kindNames } from "./words.js";

/** The maze nearest to the choices: see game.go in cmd/internal/api. */
interface NewGame {
  code: string;
  level: number;
  size: string;
  algo: string;
  adjusted: Adjustment[];
}

const kinds: Record<string, Params | undefined> = { ...gameKinds, keys: {} };

/** What makes a maze's kind. Its keys have their own list, and the engine counts the rooms of a dungeon of ours. */
function optionsOf({ params }: Maze): Params {
  const names = gameOptions.filter(
    (name) => name in params && name !== "keys" && !(name === "rooms" && params.corridors),
  );
  return Object.fromEntries(names.map((name) => [name, params[name]]));
}

const sizeWords = (size: string): string =>
  size.includes("x") ? size.replace("x", "×") : t(`${size} wide`, `가로 ${size}칸`);

function reasonAgainstShape(shape: string, { params }: Maze): string {
  const { kinds: shaped, default: usual } = fieldNamed("shape");
  const isFixed = gameOptions.some((name) => name in params && fieldNamed(name).kind && !shaped.includes(name));
  return isFixed && shape !== usual ? t("Not in this kind of maze", "이 종류에서는 안 됨") : "";
}

/** The lists that choose a game. They show what the next maze will be like: of a level, or of a size. */
export class Chooser {
  readonly element: HTMLElement;
  readonly recipe: Recipe;
  private readonly kind: HTMLSelectElement;
  private readonly shape: HTMLSelectElement;
  private readonly keys: HTMLSelectElement;
  private readonly algorithm: HTMLSelectElement;
  private readonly size: HTMLSelectElement;
  private readonly level: HTMLSelectElement;
  private maze?: Maze;
  private search?: AbortController;
  /** The maze that the last search gave, and what gave way for it. */
  private found = { code: "", remark: "" };
  /** The choices as they were made. The lists show what they gave, and what gave way comes back once it can. */
  private asked: Params = {};

  constructor(private readonly app: App) {
    this.recipe = new Recipe(app, "play.");
    const levels = Array.from({ length: app.catalog.maxLevel }, (_, i): Option => [String(i + 1), String(i + 1)]);
    const widths = gameSizes.map((size): Option => [String(size), sizeWords(String(size))]);
    const counts = (fieldNamed("keys").choices ?? []).map(
      (count): Option => [count, valueWords(fieldNamed("keys"), count)],
    );
    this.kind = select("kind", Object.entries(kindNames()), (kind) => this.ofKind(kind));
    const list = (name: string, options: Option[], choice = name): HTMLSelectElement =>
      select(name, options, (value) => this.another({ [choice]: value }));
    this.shape = list("shape", named(app.catalog.shapes));
    this.keys = list("keys", counts);
    this.algorithm = list("algorithm", this.algorithms(), "algo");
    this.size = list("size", [["", t("By level", "난이도대로")], ...widths]);
    this.level = select("level", levels, (level) => this.another({ level, size: "" }));
    this.element = h(
      "div",
      "fields choices",
      field(t("Kind", "종류"), this.kind),
      field(titleOf("shape"), this.shape),
      field(titleOf("keys"), this.keys),
      field(titleOf("algo"), this.algorithm),
      field(t("Size", "크기"), this.size),
      field(t("Level", "난이도"), this.level),
    );
  }

  private algorithms(): Option[] {
    return [["", t("Any", "아무거나")], ...algorithmOptions(this.app.catalog)];
  }

  private ofKind(kind: string, changes: Params = {}): void {
    this.kind.value = kind;
    const keys = kind === "plain" ? "0" : (changes.keys ?? this.keys.value);
    void this.another({ ...changes, keys: keys === "0" && ["keys", "dungeon"].includes(kind) ? "2" : keys });
  }

  /** After a win: the next level, and after the last one the next kind of game. */
  nextButton({ level }: Maze): HTMLElement {
    if (level < this.app.catalog.maxLevel)
      return button(t("Next", "다음"), () => this.another({ level: String(level + 1), size: "" }), "primary");
    const all = Object.entries(kindNames());
    const [kind, name] = all[(all.findIndex(([each]) => each === this.kind.value) + 1) % all.length];
    const next = (): void => this.ofKind(kind, { level: String(level), size: "", keys: "0" });
    return button(`${t("Next", "다음")}: ${name}`, next, "primary");
  }

  /** Goes to a new maze as the choices stand, or else to the nearest. */
  async another(changes: Params = {}): Promise<void> {
    this.stop();
    const { shape, keys, algorithm: algo, size, level } = this;
    const shown = Object.entries({ shape, keys, algo, size, level }).map(([name, list]) => [name, list.value]);
    this.asked = { ...Object.fromEntries(shown), ...this.asked, ...changes };
    this.search = new AbortController();
    const [{ signal }, params] = [this.search, this.chosen()];
    try {
      const { code, level, size, algo, adjusted } = (await this.app.engine.ask<NewGame>("game", { params }, signal))
        .value;
      const mark: Changes = level ? { level: String(level) } : { "play.size": size };
      if (level) rememberLevel(Number(params.level));
      else this.asked.size = params.size;
      const nearest = t(
        `Level ${level} is the nearest with these choices.`,
        `이 설정에서 가장 가까운 난이도는 ${level}입니다.`,
      );
      const said = [adjustmentWords(adjusted), level && level !== Number(params.level) && nearest];
      [this.search, this.found] = [undefined, { code, remark: said.filter(Boolean).join(" ") }];
      go({ ...noGameOfPlay, code, ...mark, "play.algo": params.algo ? algo : null });
    } catch (error) {
      if (signal.aborted) return;
      this.stop();
      this.asked = {};
      clearNotice();
      if (this.maze) this.show(this.maze);
      showError(error);
    }
  }

  private chosen(): Params {
    const { shape = "square", mask = "", bias = "", braid = "", ends = "", islands = "" } = this.maze?.params ?? {};
    const { size, keys, algo, level } = this.asked;
    const common = {
      ...(kinds[this.kind.value] ?? (this.maze && optionsOf(this.maze))),
      keys: keys === "0" ? "" : keys,
      algo,
      seed: randomSeed(),
      shape: this.asked.shape,
      // The outline as it was drawn scales better than what is left of it in a code.
      mask: mask && ((openedCode() === undefined && param("mask")) || mask),
    };
    if (!size) return { ...common, level };
    return { ...common, braid, ends, islands, bias, size: shape === common.shape ? size : String(columnsOf(size)) };
  }

  /** Returns the maze that the address names. One that is asked for by day, level, algorithm or size gets its code noted. */
  async follow(signal: AbortSignal): Promise<Source> {
    // A choice may already have been made while the last one's maze is on its way.
    if (param("code") !== this.found.code) {
      this.stop();
      this.asked = {};
    }
    const [{ engine }, target] = [this.app, await this.recipe.load(signal)];
    if (!target.marks) return sourceOf(target);
    const { params, byLevel } = target;
    const code = byLevel
      ? (await engine.ask<string>("level", { params }, signal)).value
      : (await engine.maze({ params }, signal)).code;
    note({ code, ...without(gameMarks), ...target.marks });
    return { params: { code } };
  }

  /** What gave way, if a maze is the one that was last chosen. */
  remarkOn({ code }: Maze): string {
    return code === this.found.code ? this.found.remark : "";
  }

  show(maze: Maze): void {
    this.maze = maze;
    if (this.search) return;
    const { algo = "", size = "", keys = "0" } = maze.params;
    const asked = param("play.size");
    const byLevel = !maze.code || (chosenByPlay() && asked === undefined);
    offer(this.algorithm, this.algorithms(), (id) => reasonAgainst("algo", id, maze.params));
    this.algorithm.value = byLevel || asked ? (param("play.algo") ?? "") : algo;
    choose(this.size, byLevel ? "" : asked || size, sizeWords(asked || size));
    this.level.value = String(Math.max(maze.level, 1));
    offer(this.shape, named(this.app.catalog.shapes), (id) => reasonAgainstShape(id, maze));
    this.shape.value = maze.shape;
    this.keys.value = keys;
    const options = JSON.stringify(optionsOf(maze));
    const kind = Object.keys(kinds).find((each) => JSON.stringify(kinds[each]) === options) ?? "";
    choose(this.kind, kind === "plain" && keys !== "0" ? "keys" : kind, t("As this one", "지금 미로처럼"));
  }

  stop(): void {
    this.search?.abort();
    this.search = undefined;
  }
}
