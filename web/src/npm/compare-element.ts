import { recipeFields, usualBoards } from "../engine/shared.js";
import { EngineError, type Params } from "../engine/types.js";
import { commonAttributes, MazeElement } from "./base-element.js";
import type { MazeCompareListen } from "./element-types.js";
import { comparison, type Exhibit } from "./exhibits.js";
import { engine } from "./load.js";
import { compareStyles } from "./styles.js";

/** A setting such as bias goes to its own algorithm alone. If that is not among them, the engine will say so. */
function recipeFor(algo: string, recipe: Params, algorithms: string[]): Params {
  const isForAnother = (name: string): boolean =>
    recipeFields.some(
      (field) =>
        field.name === name && "algorithm" in field && field.algorithm !== algo && algorithms.includes(field.algorithm),
    );
  return { ...Object.fromEntries(Object.entries(recipe).filter(([name]) => !isForAnother(name))), algo };
}

/**
 * `<maze-compare>` carves one recipe by several algorithms side by side, floods the boards with distance colours, and shows
 * their solutions and figures.
 *
 * - `algorithms`: a list with commas, "dfs,kruskal,wilson" by default.
 * - The recipe, `controls`, `paused` and `speed` are as on `<maze-board>`. A `code` gives its recipe to every board.
 *
 * It fires "load" with `detail.codes`, "step" with `detail.boards`, "finish", and "error" with `detail.message`.
 */
export class MazeCompare extends MazeElement {
  static readonly observedAttributes: string[] = [...commonAttributes, "algorithms"];
  declare addEventListener: MazeCompareListen & HTMLElement["addEventListener"];
  declare removeEventListener: MazeCompareListen & HTMLElement["removeEventListener"];
  /** @internal */
  protected readonly styles = compareStyles;

  /** @internal */
  protected async load(signal: AbortSignal): Promise<[Exhibit, object]> {
    const given = this.recipe();
    if (given.algo !== undefined) {
      throw new EngineError({
        en: 'a comparison has no “algorithm”: give a list, such as algorithms="dfs,prim"',
        ko: '비교에는 “algorithm”이 없습니다. algorithms="dfs,prim"처럼 목록으로 쓰세요',
      });
    }
    const algorithms = this.getAttribute("algorithms")?.match(/[^,\s]+/g) ?? [...usualBoards];
    const recipe = given.code === undefined ? given : (await engine.maze({ params: given }, signal)).params;
    const mazes = await Promise.all(
      algorithms.map((algo) => engine.carving(recipeFor(algo, recipe, algorithms), signal)),
    );
    this.chooseLanguage();
    return [comparison(mazes), { codes: mazes.map(({ code }) => code) }];
  }
}
