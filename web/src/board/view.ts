import type { Layout } from "../engine/types.js";
import { palette } from "./colours.js";
import { exists, type Point } from "./layout.js";
import { Painter } from "./painter.js";
import { Pen } from "./pen.js";
import { Surface } from "./surface.js";
import { themeOf } from "./theme.js";

/** What a board should look like now. */
export interface Scene {
  layout: Layout;
  /** Walls are whole cells, so none are drawn between cells. */
  tiles: boolean;
  /** How much of a cell a wall takes, where that is not the usual. */
  wallShare?: number;
  colours: Uint32Array;
  open: Uint16Array;
  /** The white line goes through this many cells of the route. */
  route?: readonly number[];
  routeShown?: number;
  dots?: readonly number[];
  decorate?(pen: Pen): void;
}

/** Past this many cells, one large copy to the canvas beats many small ones. */
const fewCells = 24;

/** This runs over every cell in every frame, and so stands alone for the compiler. */
function nextChange(
  colours: Uint32Array,
  were: Uint32Array,
  open: Uint16Array,
  was: Uint16Array,
  from: number,
): number {
  let cell = from;
  while (cell < colours.length && colours[cell] === were[cell] && open[cell] === was[cell]) cell++;
  return cell;
}

/** Shows scenes, and draws only what differs from the last one. */
export class BoardView {
  private readonly surface = new Surface(3, () => this.reset());
  readonly element = this.surface.element;
  private scene?: Scene;
  private painter?: Painter;
  private pens: Pen[] = [];
  private colours = new Uint32Array();
  private open = new Uint16Array();
  private traced: Pick<Scene, "route" | "dots"> & { cells: number } = { cells: Number.POSITIVE_INFINITY };

  show(scene: Scene): void {
    if (scene.layout !== this.scene?.layout) {
      this.painter = undefined;
      this.element.style.setProperty("--proportions", String(scene.layout.extent[0] / scene.layout.extent[1]));
    }
    this.scene = scene;
    if (!this.surface.visible) return;
    const painter = this.painter ?? this.prepare(scene);
    const [lines, marks] = this.pens;
    this.paintCells(painter, scene);
    this.traceRoute(lines, scene, painter.wall);
    marks.clear();
    scene.decorate?.(marks);
  }

  /** Where a pointer is, in the board's own units. */
  pointAt({ clientX, clientY }: MouseEvent): Point {
    const { scale, left, top } = this.painter?.frame ?? { scale: 1, left: 0, top: 0 };
    const box = this.element.getBoundingClientRect();
    const zoom = this.surface.width / box.width;
    return [((clientX - box.x) * zoom - left) / scale, ((clientY - box.y) * zoom - top) / scale];
  }

  private reset(): void {
    this.painter = undefined;
    if (this.scene) this.show(this.scene);
  }

  private prepare({ layout, tiles, wallShare = 1 / 4.4 }: Scene): Painter {
    this.painter = new Painter(
      layout,
      this.surface.width,
      this.surface.height,
      tiles ? 0 : wallShare,
      themeOf(this.element),
    );
    const { image, frame } = this.painter;
    this.surface.layers[0].putImageData(image, 0, 0);
    this.pens = this.surface.layers.slice(1).map((context) => new Pen(context, layout, frame));
    this.colours = new Uint32Array(layout.count);
    this.open = new Uint16Array(layout.count);
    this.traced = { cells: Number.POSITIVE_INFINITY };
    return this.painter;
  }

  private paintCells(painter: Painter, { layout, colours, open }: Scene): void {
    const [context, { painted, image }] = [this.surface.layers[0], painter];
    const all = { left: image.width, up: image.height, right: 0, down: 0 };
    const few: (typeof all)[] = [];
    const next = (from: number): number => nextChange(colours, this.colours, open, this.open, from);
    for (let cell = next(0); cell < layout.count; cell = next(cell + 1)) {
      this.colours[cell] = colours[cell];
      this.open[cell] = open[cell];
      if (!exists(layout, cell)) continue;
      painter.paint(cell, colours[cell], open[cell]);
      if (few.length <= fewCells) few.push({ ...painted });
      all.left = Math.min(all.left, painted.left);
      all.up = Math.min(all.up, painted.up);
      all.right = Math.max(all.right, painted.right);
      all.down = Math.max(all.down, painted.down);
    }
    for (const { left, up, right, down } of few.length > fewCells ? [all] : few) {
      context.putImageData(image, 0, 0, left, up, right - left, down - up);
    }
  }

  private traceRoute(pen: Pen, { route, routeShown = 0, dots, open, tiles }: Scene, wall: number): void {
    if (route !== this.traced.route || dots !== this.traced.dots || routeShown < this.traced.cells) {
      pen.clear();
      pen.rim((cell) => open[cell], tiles, wall);
      if (dots) pen.dots(dots, palette.background, 0.17);
      this.traced = { route, dots, cells: 0 };
    }
    if (route && routeShown > this.traced.cells) {
      pen.line(route, pen.theme.route, 0.22, Math.max(0, this.traced.cells - 1), routeShown);
      this.traced.cells = routeShown;
    }
  }
}
