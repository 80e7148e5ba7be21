import type { Layout, Maze, Sign } from "../engine/types.js";
import { type Colour, css, palette } from "./colours.js";
import { centre, distance, edgeBetween, edgeEnds, exists, type Point, upstairs } from "./layout.js";
import { type Frame, squareSides } from "./painter.js";
import { type Theme, themeOf } from "./theme.js";
import { drawRails } from "./weave.js";

const outline = css(palette.background);

/** Draws lines and marks over a board, in the board's own units. */
export class Pen {
  /** One CSS pixel. Marks never shrink below a few of them. */
  readonly pixel: number;
  readonly theme: Theme;

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly layout: Layout,
    private readonly frame: Frame,
  ) {
    this.pixel = devicePixelRatio / frame.scale;
    this.theme = themeOf(context.canvas);
    context.setTransform(frame.scale, 0, 0, frame.scale, frame.left, frame.top);
    context.lineCap = context.lineJoin = "round";
  }

  css(colour: Colour): string {
    return css(this.theme.of(colour));
  }

  clear(): void {
    const { scale, left, top } = this.frame;
    const { width, height } = this.context.canvas;
    this.context.clearRect(-left / scale, -top / scale, width / scale, height / scale);
  }

  /** Extends the path along a line, or along an arc about the middle of the board. */
  extend([x0, y0]: Point, [x1, y1]: Point, radius: number): void {
    if (radius === 0) {
      this.context.lineTo(x1, y1);
      return;
    }
    const [x, y] = [this.layout.extent[0] / 2, this.layout.extent[1] / 2];
    this.context.arc(x, y, Math.abs(radius), Math.atan2(y0 - y, x0 - x), Math.atan2(y1 - y, x1 - x), radius < 0);
  }

  /** Adds the way through cells[from] to cells[to - 1] to the path. */
  trace(cells: ArrayLike<number>, from = 0, to = cells.length): void {
    const { layout } = this;
    if (to > from) this.context.moveTo(...centre(layout, cells[from]));
    for (let i = from + 1; i < to; i++) {
      const edge = edgeBetween(layout, cells[i - 1], cells[i]);
      const [[x, y], next] = [centre(layout, cells[i - 1]), centre(layout, cells[i])];
      const [dx, dy] = [next[0] - x, next[1] - y];
      if (layout.sides[edge] >= upstairs) this.context.moveTo(...next);
      else if (dx * dy === 0 && Math.abs(dx + dy) === 2) {
        // It goes under a bridge.
        this.context.lineTo(x + dx / 4, y + dy / 4);
        this.context.moveTo(next[0] - dx / 4, next[1] - dy / 4);
      }
      this.extend([x, y], next, layout.edges[4 * edge + 3] ?? 0);
    }
  }

  /** Strokes the path. The dark outline goes under all that is there, so a line can be drawn in pieces. */
  stroke(colour: Colour, width: number): void {
    const { context } = this;
    context.lineWidth = Math.max(width, 1.3 * this.pixel);
    context.strokeStyle = this.css(colour);
    context.stroke();
    context.globalCompositeOperation = "destination-over";
    context.lineWidth += Math.max(0.1, 1.3 * this.pixel);
    context.strokeStyle = outline;
    context.stroke();
    context.globalCompositeOperation = "source-over";
  }

  line(cells: ArrayLike<number>, colour: Colour, width: number, from = 0, to = cells.length): void {
    this.context.beginPath();
    this.trace(cells, from, to);
    this.stroke(colour, width);
  }

  /** Draws the outer wall, this many pixels wide, which would otherwise have the colour of what lies round the board. */
  rim(open: (cell: number) => number, tiles: boolean, width: number): void {
    const { context, layout } = this;
    const across = tiles ? layout.centres.findIndex((y, i) => i % 2 === 1 && y > layout.centres[1]) >> 1 : 0;
    const square = squareSides(layout) !== undefined;
    context.save();
    // The painter gives the odd pixel of a wall to the cell that follows it.
    if (square && !tiles) context.translate((width % 2) / 2 / this.frame.scale, (width % 2) / 2 / this.frame.scale);
    context.beginPath();
    for (let cell = 0; cell < layout.count; cell++) {
      if (tiles && !exists(layout, cell)) {
        // At the edge of a floor, the next tile by number lies elsewhere.
        const [x, y] = centre(layout, cell);
        const inside = [1, -1, across, -across].every((step) => distance(centre(layout, cell + step), [x, y]) === 1);
        if (!inside) context.rect(x - 0.5, y - 0.5, 1, 1);
      }
      for (let edge = layout.firstEdge[cell]; !tiles && edge < layout.firstEdge[cell + 1]; edge++) {
        if (layout.beyond[edge] !== -1 || (open(cell) >> layout.sides[edge]) & 1) continue;
        const [from, to] = edgeEnds(layout, cell, edge);
        context.moveTo(...from);
        this.extend(from, to, layout.edges[4 * edge + 2]);
      }
    }
    context.fillStyle = context.strokeStyle = this.css(palette.solid);
    context.lineCap = square ? "square" : "round";
    context.lineWidth = Math.max(width, 1) / this.frame.scale;
    if (tiles) context.fill();
    else context.stroke();
    context.restore();
    drawRails(context, layout, this.pixel, this.css(palette.wall));
  }

  /** Draws keys, doors, stairs and the floors' names, but not what belongs to the keys that are held. */
  signs(signs: readonly Sign[], held: number): void {
    const { context } = this;
    for (const { corners, text, at, size, colour, key } of signs) {
      if (key >= 0 && (held >> key) & 1) continue;
      if (text) this.label(at, text, colour ? palette.white : palette.soft, size);
      context.beginPath();
      for (const corner of corners) context.lineTo(...corner);
      context.fillStyle = colour;
      context.fill();
    }
  }

  private fillOutlined(colour: Colour, size: number): void {
    const { context } = this;
    context.strokeStyle = outline;
    context.lineWidth = 0.45 * size;
    context.stroke();
    context.fillStyle = this.css(colour);
    context.fill();
  }

  disc([x, y]: Point, colour: Colour, radius: number): void {
    const size = Math.max(radius, 12 * radius * this.pixel);
    this.context.beginPath();
    this.context.arc(x, y, size, 0, 2 * Math.PI);
    this.fillOutlined(colour, size);
  }

  /** Points out what is in a cell, from outside its walls. */
  ring(cell: number): void {
    this.context.beginPath();
    this.context.arc(...centre(this.layout, cell), 0.74, 0, 2 * Math.PI);
    this.stroke(palette.head, 0.07);
  }

  /** The moving head of an algorithm. Its pulse follows the clock, and so rests when that does. */
  head(cell: number, colour: Colour, seconds: number): void {
    if (cell >= 0) this.disc(centre(this.layout, cell), colour, 0.3 + 0.04 * Math.sin(7 * seconds));
  }

  star([x, y]: Point): void {
    const size = Math.max(0.36, 5 * this.pixel);
    this.context.beginPath();
    for (let corner = 0; corner < 10; corner++) {
      const [radius, angle] = [corner % 2 ? 0.46 * size : size, (Math.PI * corner) / 5];
      this.context.lineTo(x + radius * Math.sin(angle), y - radius * Math.cos(angle));
    }
    this.context.closePath();
    this.fillOutlined(this.theme.goal, 0.75 * size);
  }

  /** The ring tells it from a head. */
  start(at: Point): void {
    this.disc(at, palette.white, 0.29);
    this.disc(at, palette.start, 0.17);
  }

  /** The start, and a star for each goal, over the signs. */
  ends({ start, goals, signs = [] }: Pick<Maze, "start" | "goals"> & Partial<Pick<Maze, "signs">>, held = 0): void {
    this.signs(signs, held);
    if (start >= 0) this.start(centre(this.layout, start));
    for (const goal of goals) this.star(centre(this.layout, goal));
  }

  dots(cells: readonly number[], colour: Colour, radius: number): void {
    const { context } = this;
    context.beginPath();
    for (const cell of cells) {
      const [x, y] = centre(this.layout, cell);
      context.moveTo(x + radius, y);
      context.arc(x, y, radius, 0, 2 * Math.PI);
    }
    context.fillStyle = this.css(colour);
    context.fill();
  }

  /** Marks the wall between two cells: with a cross if it stays, with a ring if it has opened. */
  wall(cell: number, other: number, stays: boolean): void {
    const [from, to] = edgeEnds(this.layout, cell, edgeBetween(this.layout, cell, other));
    const [x, y] = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
    const size = Math.max(0.12, 2.5 * this.pixel);
    if (stays) this.cross([x, y], size, 0.07);
    else {
      this.context.beginPath();
      this.context.arc(x, y, size, 0, 2 * Math.PI);
      this.stroke(palette.head, 0.07);
    }
  }

  cross([x, y]: Point, reach: number, width: number): void {
    const { context } = this;
    context.beginPath();
    for (const slope of [reach, -reach]) {
      context.moveTo(x - reach, y - slope);
      context.lineTo(x + reach, y + slope);
    }
    this.stroke(palette.alarm, width);
  }

  label([x, y]: Point, text: string, colour: Colour, size: number): void {
    const { context, frame } = this;
    context.save();
    // Browsers round tiny font sizes, so text is set in pixels.
    context.scale(1 / frame.scale, 1 / frame.scale);
    context.font = `600 ${size * frame.scale}px system-ui, sans-serif`;
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.fillStyle = this.css(colour);
    context.fillText(text, x * frame.scale, y * frame.scale);
    context.restore();
  }
}
