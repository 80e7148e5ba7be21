import { css, palette } from "../board/colours.js";
import { centre, distance, edgeEnds, exists, type Point, rail } from "../board/layout.js";
import { type Frame, squareSides } from "../board/painter.js";
import { Pen } from "../board/pen.js";
import { stillScene } from "../board/replay/timeline.js";
import { Surface } from "../board/surface.js";
import { BoardView } from "../board/view.js";
import type { Engine } from "../engine/engine.js";
import { t } from "../i18n.js";
import { prefersReducedMotion } from "../ui/dom.js";
import { clipToFloor, floorOf, floorSize } from "./floors.js";
import { Fog } from "./fog.js";
import type { Game } from "./game.js";

/** In CSS pixels. */
export const smallestCell = 28;
const largestCell = 96;
/** In cells. */
const margin = 0.3;

const wallWidth = (scale: number): number => 2 * Math.round(scale / 9);

/** Draws a game, one floor at a time. On a maze too large for it, a camera follows the player and a small map appears. */
export class GameView {
  private readonly surface = new Surface(2, () => this.reframe());
  private readonly map = new BoardView();
  readonly element = this.surface.element;
  /** Hears when the player has been drawn arriving. */
  onRest = (): void => {};
  /** Draws more on the board, under the player. */
  decorate = (_pen: Pen): void => {};
  private tracing = false;
  private game?: Game;
  private fog?: Fog;
  private frame: Frame = { scale: 1, left: 0, top: 0 };
  private player: Point = [0, 0];
  private floor = 0;
  private request = 0;
  private lastTime = 0;

  /** The engine says what can be seen in fog, and failed hears if it cannot. */
  constructor(
    private readonly engine: Engine,
    private readonly failed: (error: unknown) => void,
  ) {
    Object.assign(this.element, {
      tabIndex: 0,
      role: "application",
      ariaLabel: t("Maze. Arrow keys move.", "미로. 화살표 키로 움직입니다."),
    });
    this.map.element.ariaHidden = "true";
    this.map.element.className = "map";
    Object.assign(this.map.element.style, {
      position: "absolute",
      right: "6px",
      width: "min(24%, 130px, 130px * var(--proportions))",
      aspectRatio: "var(--proportions)",
      outline: `2px solid ${css(palette.background)}`,
      pointerEvents: "none",
    });
    this.element.append(this.map.element);
    this.element.style.touchAction = "none";
  }

  show(game: Game, fog: boolean): void {
    this.game = game;
    if (!fog || this.fog?.game !== game) this.fog = fog ? this.fogOn(game) : undefined;
    this.element.style.setProperty("--proportions", String(floorSize(game.maze)[0] / floorSize(game.maze)[1]));
    this.reframe();
  }

  private fogOn(game: Game): Fog {
    return new Fog(this.engine, game, () => this.game && this.draw(this.game, false), this.failed);
  }

  /** Goes on with another window of one world, in which all lies so much further right and down. */
  shift(game: Game, [dx, dy]: Point): void {
    const { scale, left, top } = this.frame;
    this.game = game;
    this.fog &&= this.fogOn(game).after(this.fog, [dx, dy]);
    this.player = [this.player[0] + dx, this.player[1] + dy];
    this.frame = { scale, left: left - dx * scale, top: top - dy * scale };
    this.draw(game, true);
    this.wake();
  }

  get held(): boolean {
    return this.tracing;
  }

  pointAt({ clientX, clientY }: PointerEvent): Point {
    const [box, { scale, left, top }] = [this.element.getBoundingClientRect(), this.frame];
    const ratio = this.surface.width / box.width;
    return [((clientX - box.x) * ratio - left) / scale, ((clientY - box.y) * ratio - top) / scale];
  }

  /** Draws what has happened in the game, until all is at rest. */
  wake(): void {
    if (this.request) return;
    this.lastTime = performance.now();
    this.request = requestAnimationFrame(this.tick);
  }

  /** While a finger traces, the board must stay under it, or the camera would steer the player. */
  holdCamera(tracing: boolean): void {
    this.tracing = tracing;
    if (!tracing && this.game) this.wake();
  }

  stop(): void {
    cancelAnimationFrame(this.request);
    this.request = 0;
  }

  private reframe(): void {
    const [{ game }, { width, height, visible }] = [this, this.surface];
    if (!game || !visible) return;
    const [across, down] = floorSize(game.maze);
    this.floor = floorOf(game.maze, game.at);
    const fitting = Math.floor(Math.min(width / (across + 2 * margin), height / (down + 2 * margin)));
    const scale = Math.max(
      Math.ceil(smallestCell * devicePixelRatio),
      Math.min(fitting, Math.floor(largestCell * devicePixelRatio)),
    );
    this.fog?.enter(...game.recent, game.at);
    game.recent.length = 0;
    this.player = centre(game.maze.layout, game.at);
    this.frame = { scale, left: width / 2 - this.player[0] * scale, top: height / 2 - this.player[1] * scale };
    this.moveCamera(1);
    this.map.element.style.display = scale > fitting && game.maze.goals.length > 0 ? "" : "none";
    this.draw(game, true);
  }

  private readonly tick = (now: number): void => {
    const { game } = this;
    if (!game) return;
    const seconds = Math.max(0.001, Math.min(0.1, (now - this.lastTime) / 1000));
    this.lastTime = now;
    if (floorOf(game.maze, game.at) !== this.floor) this.reframe();
    const still = prefersReducedMotion();
    this.movePlayer(game, still ? Number.POSITIVE_INFINITY : seconds * (14 + 10 * game.recent.length));
    const panned = !this.tracing && this.moveCamera(still ? 1 : Math.min(1, 10 * seconds));
    this.draw(game, panned);
    this.request = panned || game.recent.length ? requestAnimationFrame(this.tick) : 0;
    if (!game.recent.length) this.onRest();
  };

  private movePlayer({ recent, maze }: Game, reach: number): void {
    for (let left = reach; recent.length; recent.shift()) {
      const [[x, y], next] = [this.player, centre(maze.layout, recent[0])];
      const gap = distance(this.player, next);
      this.player = gap <= left ? next : [x + ((next[0] - x) * left) / gap, y + ((next[1] - y) * left) / gap];
      left -= gap;
      if (left < 0) return;
      this.fog?.enter(recent[0]);
    }
  }

  /** Goes a share of the way to where the player is well inside the view, and says whether it moved. */
  private moveCamera(share: number): boolean {
    const { scale, left, top } = this.frame;
    const origin = this.game?.maze.floors[this.floor].map((length) => length * scale) ?? [0, 0];
    const follow = (offset: number, room: number, axis: 0 | 1): number => {
      const [size, at] = [
        (this.game ? floorSize(this.game.maze)[axis] : 0) * scale,
        this.player[axis] * scale - origin[axis],
      ];
      if (size + 2 * margin * scale <= room) return Math.round((room - size) / 2);
      const inView = Math.max(0.33 * room - at, Math.min(0.67 * room - at, offset));
      const wanted = Math.round(Math.max(room - size - margin * scale, Math.min(margin * scale, inView)));
      return Math.round(offset + Math.sign(wanted - offset) * Math.ceil(Math.abs(wanted - offset) * share));
    };
    this.frame = {
      scale,
      left: follow(left + origin[0], this.surface.width, 0) - origin[0],
      top: follow(top + origin[1], this.surface.height, 1) - origin[1],
    };
    return this.frame.left !== left || this.frame.top !== top;
  }

  private draw(game: Game, withWalls: boolean): void {
    const { maze, trail, hinted, recent } = game;
    const [board, pen] = this.surface.layers.map((context) => new Pen(context, maze.layout, this.frame));
    for (const { context } of [board, pen]) context.save();
    pen.clear();
    if (withWalls) board.clear();
    for (const { context } of [board, pen]) clipToFloor(context, maze, this.floor, margin);
    if (withWalls) this.drawWalls(board, game);
    const fog = game.won ? undefined : this.fog;
    fog?.enter(recent[0] ?? game.at);
    const { scale, left, top } = this.frame;
    const corner: Point = [(this.surface.width - left) / scale, (this.surface.height - top) / scale];
    const walked = Math.max(1, trail.length - recent.length);
    fog?.draw(pen, [-left / scale, -top / scale], corner, maze.tiles ? 0 : wallWidth(scale) / scale);
    pen.line(trail, palette.walkLine, 0.2, 0, walked);
    this.decorate(pen);
    // Dots alone would not tell the way where it doubles back along a wall.
    if (hinted.length) pen.line([game.at, ...hinted], palette.stack, 0.07);
    for (const cell of hinted) pen.disc(centre(maze.layout, cell), palette.stack, 0.14);
    pen.ends({ ...maze, signs: fog?.signs ?? maze.signs }, game.held);
    pen.disc(this.player, palette.walkLine, 0.31);
    pen.disc(this.player, palette.white, 0.11);
    for (const { context } of [board, pen]) context.restore();
    Object.assign(this.element.dataset, { cell: game.at, frame: JSON.stringify(this.frame) });
    if (!this.map.element.style.display) this.drawMap(game);
  }

  private drawWalls(pen: Pen, { maze }: Game): void {
    const [{ context }, { layout, open, gaps, tiles }, { scale, left, top }] = [pen, maze, this.frame];
    const inView: number[] = [];
    for (let cell = 0; cell < layout.count; cell++) {
      const x = layout.centres[2 * cell] * scale + left;
      const y = layout.centres[2 * cell + 1] * scale + top;
      const beyond = Math.max(-x, -y, x - this.surface.width, y - this.surface.height);
      if (beyond < 1.5 * scale && exists(layout, cell)) inView.push(cell);
    }
    const outlines = (walls: boolean): void => {
      context.beginPath();
      for (const cell of inView) {
        for (let edge = layout.firstEdge[cell]; edge < layout.firstEdge[cell + 1]; edge++) {
          const isOpen = ((open[cell] | (gaps[cell] ?? 0)) >> layout.sides[edge]) & 1 || layout.beyond[edge] === rail;
          if (walls && isOpen && layout.beyond[edge] !== rail) continue;
          if (walls && isOpen) {
            // A bridge has a post at each corner.
            for (const corner of edgeEnds(layout, cell, edge)) context.rect(...corner, 0.001, 0.001);
            continue;
          }
          const [from, to] = edgeEnds(layout, cell, edge);
          if (walls || edge === layout.firstEdge[cell]) context.moveTo(...from);
          pen.extend(from, to, layout.edges[4 * edge + 2]);
        }
      }
    };
    if (tiles) {
      context.fillStyle = pen.css(palette.wall);
      context.fillRect(0, 0, ...layout.extent);
    }
    // All floors are one path, so that no seam shows between them.
    outlines(false);
    context.fillStyle = pen.css(palette.floor);
    context.fill();
    const wall = wallWidth(scale);
    if (!tiles) {
      outlines(true);
      context.lineCap = squareSides(layout) ? "square" : "round";
      context.lineWidth = wall / scale;
      context.strokeStyle = pen.css(palette.wall);
      context.stroke();
    }
    pen.rim((cell) => open[cell] | (gaps[cell] ?? 0), tiles, wall);
  }

  private drawMap({ maze, trail, won, held }: Game): void {
    const scene = stillScene(maze);
    const fog = won ? undefined : this.fog;
    scene.colours.fill(palette.filled);
    const { scale, left, top } = this.frame;
    const covered =
      this.player[0] * scale + left > 0.6 * this.surface.width &&
      this.player[1] * scale + top < 0.4 * this.surface.height;
    Object.assign(this.map.element.style, covered ? { top: "", bottom: "6px" } : { top: "6px", bottom: "" });
    scene.decorate = (pen) => {
      fog?.draw(pen, [-1e3, -1e3], [1e3, 1e3], 0, 1);
      pen.line(trail, palette.walkLine, 0.3);
      pen.context.lineWidth = pen.pixel;
      pen.context.strokeStyle = css(palette.white);
      pen.context.strokeRect(-left / scale, -top / scale, this.surface.width / scale, this.surface.height / scale);
      pen.ends({ ...maze, signs: fog?.signs ?? maze.signs }, held);
      pen.disc(this.player, palette.walkLine, 0.3);
    };
    this.map.show(scene);
  }
}
