import type { Point } from "../board/layout.js";

/** In CSS pixels, from the board's edge. */
const inset = 6;
/** In cells from the player's middle: what must stay in sight, and how near an overlay lets the player come. */
const leastGap = 1.5;
const usualGap = 2.5;

/** Something that lies on a game's board, and keeps out of the player's way. */
export class Overlay {
  private spot: Point;

  /** A spot is a share of the free width and of the free height. An optional overlay hides where no spot is clear. */
  constructor(
    private readonly element: HTMLElement,
    private readonly spots: Point[],
    private readonly optional = false,
  ) {
    [this.spot] = spots;
    element.style.position = "absolute";
  }

  /** The player's place and a cell's size are in CSS pixels. */
  avoid(player: Point, cell: number): void {
    const { offsetWidth: width, offsetHeight: height, offsetParent: board, style } = this.element;
    if (!board) return;
    const cornerAt = ([across, down]: Point): Point => [
      inset + across * (board.clientWidth - width - 2 * inset),
      inset + down * (board.clientHeight - height - 2 * inset),
    ];
    const gapAt = (spot: Point): number => {
      const [[left, top], [x, y]] = [cornerAt(spot), player];
      return Math.max(left - x, x - left - width, top - y, y - top - height) / cell;
    };
    const [farthest] = this.spots.toSorted((a, b) => gapAt(b) - gapAt(a));
    // A small gain is not worth a jump.
    const gap = gapAt(this.spot);
    if (gap < leastGap || gap < Math.min(usualGap, gapAt(farthest) - 1)) this.spot = farthest;
    const [left, top] = cornerAt(this.spot);
    Object.assign(style, { left: `${left}px`, top: `${top}px` });
    style.visibility = this.optional && gapAt(this.spot) < leastGap ? "hidden" : "";
  }
}
