import { css } from "../board/colours.js";
import { centre, distance, edgeEnds, exists, middleOf, type Point } from "../board/layout.js";
import type { Pen } from "../board/pen.js";
import type { Engine } from "../engine/engine.js";
import type { Sign } from "../engine/types.js";
import type { Game } from "./game.js";

/** What the player sees, and has seen. The engine gives the fields of view, for many cells at a time. */
export class Fog {
  private readonly views = new Map<number, Int32Array>();
  /** The cells that have been walked, and whose views are still to come. */
  private readonly owed = new Set<number>();
  private readonly seen = new Set<number>();
  /** The cells so far inside the last answer that the next can wait, for the keys that it was asked with. */
  private covered = { cells: new Set<number>(), held: -1 };
  private readonly hiddenSigns = new Map<Sign, Point>();
  private asking = false;
  private lit: Iterable<number> = [];

  constructor(
    private readonly engine: Engine,
    readonly game: Game,
    private readonly changed: () => void,
    private readonly failed: (error: unknown, retry: () => void) => void,
  ) {
    for (const cell of game.entered) this.owed.add(cell);
    for (const sign of game.maze.signs)
      this.hiddenSigns.set(sign, sign.corners.length ? middleOf(sign.corners) : sign.at);
  }

  /** Takes in the view from each of some cells. The last stays lit. */
  enter(...cells: number[]): void {
    for (const cell of cells) this.owed.add(cell);
    for (const cell of this.owed) {
      const view = this.views.get(cell);
      for (const other of view ?? [cell]) {
        this.see(other);
        // A part of the cell beyond an opening is seen too, and tells the opening from a wall.
        if (!this.game.maze.tiles) for (const next of this.game.links(other)) this.see(next);
      }
      if (view) this.owed.delete(cell);
    }
    this.lit = this.views.get(cells[cells.length - 1]) ?? this.lit;
    void this.ask();
  }

  private async ask(): Promise<void> {
    const { at, held, maze } = this.game;
    const [viewer] = this.covered.held === held && this.covered.cells.has(at) ? this.owed : [at];
    if (this.asking || viewer === undefined) return;
    this.asking = true;
    try {
      const params = { ...maze.source.params, viewer: String(viewer), held: String(held) };
      const reply = await this.engine.ask<boolean>("sight", { ...maze.source, params });
      const [views, cells] = [reply.block("views", Int32Array), [] as number[]];
      for (let next = 0; next < views.length; next += 1 + views[next]) {
        cells.push(views[next + 1]);
        this.views.set(views[next + 1], views.subarray(next + 1, next + 1 + views[next]));
      }
      if (viewer === at)
        this.covered = { cells: new Set(reply.value ? cells : cells.slice(0, cells.length / 3)), held };
      this.asking = false;
      this.changed();
    } catch (error) {
      // The next try waits, so that a server that has gone is not asked in every frame.
      setTimeout(() => {
        this.asking = false;
      }, 2000);
      this.failed(error, this.changed);
    }
  }

  private see(cell: number): void {
    if (this.seen.has(cell)) return;
    this.seen.add(cell);
    for (const [sign, middle] of this.hiddenSigns) {
      // A door lies on a cell's side.
      if (distance(centre(this.game.maze.layout, cell), middle) < 0.62) this.hiddenSigns.delete(sign);
    }
  }

  hides(cell: number): boolean {
    return !this.seen.has(cell);
  }

  /** Those that have been seen. */
  get signs(): Sign[] {
    return this.game.maze.signs.filter((sign) => !this.hiddenSigns.has(sign));
  }

  /** Keeps what was seen in another window of one world, in which all lay so much further left and up. */
  after(earlier: Fog, [dx, dy]: Point): this {
    const { width, height } = this.game.maze;
    const moved = (cells: Iterable<number>): number[] =>
      [...cells].flatMap((cell) => {
        const [x, y] = centre(earlier.game.maze.layout, cell).map(Math.floor);
        return x + dx >= 0 && x + dx < width && y + dy >= 0 && y + dy < height ? [(y + dy) * width + x + dx] : [];
      });
    for (const cell of moved(earlier.seen)) this.see(cell);
    this.lit = moved(earlier.lit);
    return this;
  }

  /** Covers a box on a clear layer. The fog lifts from the cells in view, and by a share from those seen earlier. */
  draw(pen: Pen, [left, top]: Point, [right, bottom]: Point, wallWidth: number, remembered = 0.35): void {
    const { context, layout } = pen;
    const uncover = (cells: Iterable<number>, share: number): void => {
      context.beginPath();
      for (const cell of cells) {
        const [x, y] = centre(layout, cell);
        if (x < left - 1 || y < top - 1 || x > right + 1 || y > bottom + 1) continue;
        if (!exists(layout, cell)) context.rect(x - 0.5, y - 0.5, 1, 1);
        for (let edge = layout.firstEdge[cell]; edge < layout.firstEdge[cell + 1]; edge++) {
          const [from, to] = edgeEnds(layout, cell, edge);
          if (edge === layout.firstEdge[cell]) context.moveTo(...from);
          pen.extend(from, to, layout.edges[4 * edge + 2]);
        }
        context.closePath();
      }
      context.globalCompositeOperation = "destination-out";
      context.fill();
      if (wallWidth > 0) context.stroke();
      // What is thinned is cut out whole and covered again, since a fill and its stroke overlap.
      context.globalCompositeOperation = "destination-over";
      context.globalAlpha = 1 - share;
      context.fillRect(left, top, right - left, bottom - top);
      context.globalAlpha = 1;
    };
    context.save();
    context.fillStyle = context.strokeStyle = css(pen.theme.ground);
    Object.assign(context, { lineWidth: wallWidth, lineJoin: "miter", miterLimit: 1.5 });
    context.fillRect(left, top, right - left, bottom - top);
    uncover(this.seen, remembered);
    uncover(this.lit, 1);
    context.restore();
  }
}
