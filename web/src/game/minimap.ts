import { css, palette } from "../board/colours.js";
import type { Point } from "../board/layout.js";
import { stillScene } from "../board/replay/timeline.js";
import { BoardView } from "../board/view.js";
import type { Fog } from "./fog.js";
import type { Game } from "./game.js";
import { Overlay } from "./overlay.js";

/** The whole maze in small, with the part that is in view. */
export class Minimap {
  private readonly view = new BoardView();
  readonly element = this.view.element;
  private readonly overlay = new Overlay(
    this.element,
    [
      [1, 0],
      [0, 0],
      [1, 1],
      [0, 1],
    ],
    true,
  );
  private held = false;

  /** lookAt hears where on the board the map is pressed. */
  constructor(lookAt: (place: Point) => void) {
    const { element } = this;
    Object.assign(element, { ariaHidden: "true", className: "map" });
    Object.assign(element.style, {
      width: "min(24%, 130px, 130px * var(--proportions))",
      aspectRatio: "var(--proportions)",
      outline: `2px solid ${css(palette.background)}`,
      cursor: "move",
    });
    element.onpointerdown = (event) => {
      this.held = true;
      element.setPointerCapture(event.pointerId);
      lookAt(this.view.pointAt(event));
    };
    element.onpointermove = (event) => this.held && lookAt(this.view.pointAt(event));
    element.onlostpointercapture = () => {
      this.held = false;
    };
  }

  /** As an overlay's, unless a finger is on it. */
  avoid(player: Point, cell: number): void {
    if (!this.held) this.overlay.avoid(player, cell);
  }

  draw({ maze, trail, held }: Game, fog: Fog | undefined, player: Point, from: Point, to: Point): void {
    const scene = stillScene(maze);
    scene.colours.fill(palette.filled);
    scene.decorate = (pen) => {
      fog?.draw(pen, [-1e3, -1e3], [1e3, 1e3], 0, 1);
      pen.line(trail, palette.walkLine, 0.3);
      pen.context.lineWidth = pen.pixel;
      pen.context.strokeStyle = css(palette.white);
      pen.context.strokeRect(...from, to[0] - from[0], to[1] - from[1]);
      pen.ends({ ...maze, signs: fog?.signs ?? maze.signs }, held);
      pen.disc(player, palette.walkLine, 0.3);
    };
    this.view.show(scene);
  }
}
