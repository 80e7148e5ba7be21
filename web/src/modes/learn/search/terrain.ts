import type { Draft } from "../../../board/draft.js";
import type { Params, Search } from "../../../engine/types.js";

/** A board as the pupil has changed it. */
export class Terrain {
  readonly draft: Draft;
  readonly mud: Uint8Array;

  constructor(
    private readonly base: Draft,
    search: Search,
  ) {
    this.draft = base.copy(search);
    this.mud = search.mud.slice();
  }

  /** Paints the cells that it is given, or if the first is mud, cleans them. */
  brush(): (cell: number) => void {
    let muddy: number | undefined;
    return (cell) => {
      if (!this.draft.on[cell]) return;
      muddy ??= 1 - this.mud[cell];
      this.mud[cell] = muddy;
    };
  }

  /** How it differs from its base, as the engine reads that. What does not differ is empty. */
  edits(): Params {
    const { base, draft } = this;
    const cells = [...draft.on.keys()];
    const changedWalls = (cell: number): string[] =>
      draft
        .neighbours(cell)
        .filter((next) => next > cell && draft.isOpen(cell, next) !== base.isOpen(cell, next))
        .map((next) => `${cell}-${next}`);
    const walls = draft.maze.tiles
      ? cells.filter((cell) => draft.on[cell] !== base.on[cell])
      : cells.filter((cell) => draft.open[cell] !== base.open[cell]).flatMap(changedWalls);
    return {
      mud: cells.filter((cell) => this.mud[cell] && draft.on[cell]).join(),
      walls: walls.join(),
      from: draft.start === base.start ? "" : String(draft.start),
      to: draft.goals.join() === base.goals.join() ? "" : draft.goals.join(),
    };
  }
}
