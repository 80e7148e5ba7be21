import { Draft } from "../board/draft.js";
import { deadEnds, exists } from "../board/layout.js";
import type { Maze } from "../engine/types.js";
import { eventSize, Op } from "../sandbox/protocol.js";

/** What a carver's walls came to. */
export interface Findings {
  /** The first event that closed a loop, and the cells round that. */
  loop?: { event: number; cells: number[] };
  loops: number;
  unreached: number[];
  deadEnds: number;
  /** Empty if the goal cannot be reached. */
  route: number[];
}

export const isPerfect = ({ loops, unreached }: Findings): boolean => loops === 0 && unreached.length === 0;

/** Opens the walls of one run after another on a board, and measures each maze. */
export class Judge {
  /** It has the last run's passages. */
  readonly draft: Draft;
  readonly cells: number[];
  private readonly parent: Int32Array;

  constructor(board: Maze) {
    this.draft = new Draft(board, board.layout);
    this.cells = [...board.open.keys()].filter((cell) => exists(board.layout, cell));
    this.parent = new Int32Array(board.layout.count);
  }

  private root(from: number): number {
    const { parent } = this;
    let cell = from;
    for (; parent[cell] !== cell; cell = parent[cell]) parent[cell] = parent[parent[cell]];
    return cell;
  }

  /** Yields the findings of each run, also of a last one that was cut short. */
  *runs(events: Int32Array): Generator<Findings> {
    const { draft, parent, cells } = this;
    for (let at = 0; ; at += eventSize) {
      draft.open.fill(0);
      for (const cell of cells) parent[cell] = cell;
      let [loop, loops]: [Findings["loop"], number] = [undefined, 0];
      for (; at < events.length && events[at] !== Op.end; at += eventSize) {
        const [cell, other] = [events[at + 1], events[at + 2]];
        if (events[at] !== Op.open || draft.isOpen(cell, other)) continue;
        if (this.root(cell) === this.root(other)) {
          loop ??= { event: at / eventSize, cells: draft.passages.path(cell, other) ?? [] };
          loops++;
        }
        parent[this.root(cell)] = this.root(other);
        draft.setWall(cell, other, true);
      }
      const unreached = cells.filter((cell) => this.root(cell) !== this.root(draft.start));
      const route = draft.passages.path(draft.start, draft.goals[0]) ?? [];
      yield { loop, loops, unreached, deadEnds: deadEnds(draft).length, route };
      if (at + eventSize >= events.length) return;
    }
  }
}
