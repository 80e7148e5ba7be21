import { palette } from "../board/colours.js";
import { centre, distance, type Point } from "../board/layout.js";
import { Pen } from "../board/pen.js";
import { Surface } from "../board/surface.js";
import type { Engine } from "../engine/engine.js";
import { t } from "../i18n.js";
import { prefersReducedMotion } from "../ui/dom.js";
import { Camera, margin, type Subject } from "./camera.js";
import { clipToFloor, floorOf, floorSize } from "./floors.js";
import { Fog } from "./fog.js";
import type { Act, Game } from "./game.js";
import { Minimap } from "./minimap.js";
import { Prompts } from "./prompts.js";
import { drawWalls, wallWidth } from "./walls.js";

/** Draws a game, one floor at a time. On a maze too large for it, a camera follows the player and a small map appears. */
export class GameView {
  private readonly surface = new Surface(2, () => this.reframe());
  readonly camera = new Camera();
  private readonly map = new Minimap((place) => this.look(() => this.camera.centreOn(place)));
  private readonly prompts = new Prompts(
    () => this.act((game) => game.move(game.stair())),
    () => this.lookBack(),
  );
  readonly element = this.surface.element;
  /** Takes what the player asks for. */
  act: Act = () => {};
  /** Hears when the player has been drawn arriving. */
  onRest = (): void => {};
  /** Draws more on the board, under the player. */
  decorate = (_pen: Pen): void => {};
  floorColour = palette.floor;
  /** A finger is on the board, which then moves only as the finger does. */
  held = false;
  private game?: Game;
  private fog?: Fog;
  private player: Point = [0, 0];
  private floor = 0;
  /** The frame in which the walls were last drawn. */
  private drawn = "";
  private request = 0;
  private lastTime = 0;
  private stopped = false;

  /** The engine says what can be seen in fog, and failed hears if it cannot. */
  constructor(
    private readonly engine: Engine,
    private readonly failed: (error: unknown, retry: () => void) => void,
  ) {
    Object.assign(this.element, {
      tabIndex: 0,
      role: "application",
      ariaLabel: t("Maze. Arrow keys move.", "미로. 화살표 키로 움직입니다."),
    });
    this.element.append(this.map.element, this.prompts.element);
    this.element.style.touchAction = "none";
  }

  show(game: Game, fog: boolean): void {
    if (game.maze !== this.game?.maze) this.camera.forgetZoom();
    [this.game, this.stopped] = [game, false];
    if (!fog || this.fog?.game !== game) this.fog = fog ? this.fogOn(game) : undefined;
    this.element.style.setProperty("--proportions", String(floorSize(game.maze)[0] / floorSize(game.maze)[1]));
    this.reframe();
  }

  private fogOn(game: Game): Fog {
    return new Fog(this.engine, game, () => this.game && !this.stopped && this.draw(this.game), this.failed);
  }

  /** Goes on with another window of one world, in which all lies so much further right and down. */
  shift(game: Game, [dx, dy]: Point): void {
    this.game = game;
    this.fog &&= this.fogOn(game).after(this.fog, [dx, dy]);
    this.player = [this.player[0] + dx, this.player[1] + dy];
    this.camera.shift(this.subjectOf(game), [dx, dy]);
    this.drawn = "";
    this.draw(game);
    this.wake();
  }

  /** Where a pointer is, in the canvas's pixels. */
  pixelAt({ clientX, clientY }: MouseEvent): Point {
    const box = this.element.getBoundingClientRect();
    const ratio = this.surface.width / box.width;
    return [(clientX - box.x) * ratio, (clientY - box.y) * ratio];
  }

  /** Draws what has happened in the game, until all is at rest. */
  wake(): void {
    if (this.request) return;
    this.lastTime = performance.now();
    this.request = requestAnimationFrame(this.tick);
  }

  /** Moves the camera for the player. It stays there until the next move. */
  look(move: () => void): void {
    move();
    this.camera.looking = true;
    this.wake();
  }

  private lookBack(): void {
    this.camera.looking = false;
    this.element.focus({ preventScroll: true });
    this.wake();
  }

  zoomOnPlayer(factor: number): void {
    this.camera.zoom(factor, this.camera.toView(this.player));
    this.lookBack();
  }

  stop(): void {
    cancelAnimationFrame(this.request);
    [this.request, this.stopped] = [0, true];
  }

  private subjectOf({ maze }: Game): Subject {
    return { corner: maze.floors[this.floor], extent: floorSize(maze), endless: maze.goals.length === 0 };
  }

  private reframe(): void {
    const [{ game }, { width, height, visible }] = [this, this.surface];
    if (!game || !visible) return;
    this.floor = floorOf(game.maze, game.at);
    this.fog?.enter(...game.recent, game.at);
    game.recent.length = 0;
    this.player = centre(game.maze.layout, game.at);
    this.camera.aim(this.subjectOf(game), [width, height], this.player);
    this.drawn = "";
    this.draw(game);
  }

  private readonly tick = (now: number): void => {
    const { game, camera } = this;
    if (!game) return;
    const seconds = Math.max(0.001, Math.min(0.1, (now - this.lastTime) / 1000));
    this.lastTime = now;
    if (floorOf(game.maze, game.at) !== this.floor) this.reframe();
    if (game.recent.length) camera.looking = false;
    const still = prefersReducedMotion();
    this.movePlayer(game, still ? Number.POSITIVE_INFINITY : seconds * (14 + 10 * game.recent.length));
    const following = !this.held && camera.follow(this.player, still ? 1 : Math.min(1, 10 * seconds));
    this.draw(game);
    this.request = following || game.recent.length ? requestAnimationFrame(this.tick) : 0;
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

  private draw(game: Game): void {
    const [{ maze, trail, hinted, recent }, { camera, surface }] = [game, this];
    if (!surface.visible) return;
    const [{ frame }, drawn] = [camera, JSON.stringify(camera.frame)];
    const [board, pen] = surface.layers.map((context) => new Pen(context, maze.layout, frame));
    for (const { context } of [board, pen]) context.save();
    pen.clear();
    if (drawn !== this.drawn) board.clear();
    for (const { context } of [board, pen]) clipToFloor(context, maze, this.floor, margin);
    if (drawn !== this.drawn) drawWalls(board, maze, frame, this.floorColour);
    this.drawn = drawn;
    const fog = game.won ? undefined : this.fog;
    fog?.enter(recent[0] ?? game.at);
    const [from, to] = [camera.toBoard([0, 0]), camera.toBoard([surface.width, surface.height])];
    fog?.draw(pen, from, to, maze.tiles ? 0 : wallWidth(frame.scale) / frame.scale);
    pen.line(trail, palette.walkLine, 0.2, 0, Math.max(1, trail.length - recent.length));
    this.decorate(pen);
    // Dots alone would not tell the way where it doubles back along a wall.
    if (hinted.length) pen.line([game.at, ...hinted], palette.stack, 0.07);
    for (const cell of hinted) pen.disc(centre(maze.layout, cell), palette.stack, 0.14);
    const key = maze.features.keys?.[game.keyNeeded];
    if (key && !fog?.hides(key.cell)) pen.ring(key.cell);
    pen.ends({ ...maze, signs: fog?.signs ?? maze.signs }, game.held);
    pen.disc(this.player, palette.walkLine, 0.31);
    pen.disc(this.player, palette.white, 0.11);
    for (const { context } of [board, pen]) context.restore();
    Object.assign(this.element.dataset, { cell: game.at, frame: drawn });

    const hasMap = camera.overflows && maze.goals.length > 0;
    this.map.element.style.display = hasMap ? "" : "none";
    if (hasMap) this.map.draw(game, fog, this.player, from, to);
    this.prompts.show(game, !camera.looking || camera.shows(this.player));
    const [x, y] = camera.toView(this.player).map((pixel) => pixel / devicePixelRatio);
    for (const overlay of [this.map, this.prompts.overlay]) overlay.avoid([x, y], frame.scale / devicePixelRatio);
  }
}
