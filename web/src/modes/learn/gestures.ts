import type { Draft } from "../../board/draft.js";
import { centre, distance, exists, type Point } from "../../board/layout.js";
import type { BoardView } from "../../board/view.js";

/** The cell whose centre is nearest, or -1 well off the board. */
export function cellNear({ layout }: Draft, point: Point): number {
  let [best, least] = [-1, 1];
  for (let cell = 0; cell < layout.count; cell++) {
    const gap = exists(layout, cell) ? distance(centre(layout, cell), point) : least;
    if (gap < least) [best, least] = [cell, gap];
  }
  return best;
}

/** The neighbour beyond the nearest wall, and how far the point is from that wall's middle. */
function wallNear(draft: Draft, cell: number, point: Point): [other: number, gap: number] {
  const [x, y] = centre(draft.layout, cell);
  const gaps = draft.neighbours(cell).map((other): [number, number] => {
    const [otherX, otherY] = centre(draft.layout, other);
    return [other, distance([(x + otherX) / 2, (y + otherY) / 2], point)];
  });
  return gaps.sort((a, b) => a[1] - b[1])[0] ?? [-1, Number.POSITIVE_INFINITY];
}

/**
 * One stroke of a finger. From an end it moves that end. From a cell's middle it digs through the walls that it
 * crosses, and from a wall it makes the walls that it runs along like the first. A tap changes the nearest wall.
 * With a brush it changes no wall, but paints the cells that it crosses.
 */
export class Stroke {
  private readonly act: (cell: number, point: Point) => void;
  private tap?: () => void;
  private last: Point;
  private strayed = false;

  constructor(
    private readonly draft: Draft,
    private readonly began: Point,
    brush?: (cell: number) => void,
  ) {
    let from = cellNear(draft, began);
    const first = from;
    const [other, gap] = first < 0 ? [-1, 1] : wallNear(draft, first, began);
    const inMiddle = first < 0 || distance(centre(draft.layout, first), began) < gap;
    const end = [draft.start, ...draft.goals].indexOf(first);
    if (other >= 0 && !draft.maze.tiles && !brush)
      this.tap = () => draft.setWall(first, other, !draft.isOpen(first, other));
    // An end that is walled in is where digging begins.
    if (end >= 0 && (draft.maze.tiles || brush || (inMiddle && draft.open[first]))) {
      this.act = (cell) => draft.moveEnd(end, cell);
      this.tap = undefined;
    } else if (brush) this.act = brush;
    else if (draft.maze.tiles) {
      const open = !draft.on[first];
      this.act = (cell) => draft.setWall(cell, cell, open);
    } else if (inMiddle) {
      this.act = (cell) => {
        if (draft.neighbours(cell).includes(from)) draft.setWall(from, cell, true);
        from = cell;
      };
    } else {
      // From a post it is not yet clear which wall is meant.
      let open: boolean | undefined;
      this.act = (cell, point) => {
        const [beyond, off] = wallNear(draft, cell, point);
        if (off > 0.22) return;
        open ??= !draft.isOpen(cell, beyond);
        draft.setWall(cell, beyond, open);
        this.tap = undefined;
      };
    }
    this.last = began;
    this.moveTo(began);
  }

  moveTo([x, y]: Point): void {
    const [lastX, lastY] = this.last;
    const samples = Math.max(1, Math.ceil(distance(this.last, [x, y]) / 0.1));
    for (let i = 1; i <= samples; i++) {
      this.last = [lastX + ((x - lastX) * i) / samples, lastY + ((y - lastY) * i) / samples];
      const cell = cellNear(this.draft, this.last);
      if (cell >= 0) this.act(cell, this.last);
    }
    this.strayed ||= distance(this.began, this.last) > 0.2;
  }

  lift(): void {
    if (!this.strayed) this.tap?.();
  }
}

interface StrokeListener {
  begin(point: Point): Stroke | undefined;
  moved(): void;
  ended(): void;
}

/** Follows one pointer at a time over a board. What it returns says whether a stroke is under way. */
export function followStrokes(view: BoardView, listener: StrokeListener): () => boolean {
  const { element } = view;
  let held: { id: number; stroke: Stroke } | undefined;
  element.onpointerdown = (event) => {
    const stroke = !held && event.button === 0 && listener.begin(view.pointAt(event));
    if (!stroke) return;
    element.setPointerCapture(event.pointerId);
    held = { id: event.pointerId, stroke };
    listener.moved();
  };
  element.onpointermove = (event) => {
    if (held?.id !== event.pointerId) return;
    held.stroke.moveTo(view.pointAt(event));
    listener.moved();
  };
  element.onpointerup = element.onpointercancel = (event) => {
    if (held?.id !== event.pointerId) return;
    if (event.type === "pointerup") held.stroke.lift();
    held = undefined;
    listener.ended();
  };
  return () => held !== undefined;
}

// Up and down lean to the right, so that the two of them reach all the slanting walls of hexagons.
const arrows: Record<string, Point> = {
  ArrowUp: [0.1, -1],
  ArrowDown: [0.1, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

/** Does what a key means at the cursor, and returns where that then is, or undefined for another key. */
export function pressKey(draft: Draft, cursor: number, { key, code, shiftKey }: KeyboardEvent): number | undefined {
  if (code === "KeyS" || code === "KeyG") {
    draft.moveEnd(code === "KeyS" ? 0 : 1, cursor);
    return cursor;
  }
  if (!Object.hasOwn(arrows, key)) return undefined;
  const [[x, y], [dx, dy]] = [centre(draft.layout, cursor), arrows[key]];
  const lean = (cell: number): number => {
    const to = centre(draft.layout, cell);
    return (dx * (to[0] - x) + dy * (to[1] - y)) / distance([x, y], to);
  };
  const [next] = draft
    .neighbours(cursor)
    .filter((cell) => lean(cell) > 0.3)
    .sort((a, b) => lean(b) - lean(a));
  if (next === undefined) return cursor;
  if (shiftKey) draft.setWall(cursor, next, draft.maze.tiles ? !draft.on[next] : !draft.isOpen(cursor, next));
  return next;
}
