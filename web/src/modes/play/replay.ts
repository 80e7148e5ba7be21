import { css, palette, pastel } from "../../board/colours.js";
import { carveEnd, Timeline, timelineEnd } from "../../board/replay/timeline.js";
import { BoardView } from "../../board/view.js";
import type { Maze } from "../../engine/types.js";
import type { Game } from "../../game/game.js";
import { t } from "../../i18n.js";
import { fill, h } from "../../ui/dom.js";
import { button } from "../../ui/widgets.js";

const carvingSeconds = 4;
const winSeconds = 2;

/** Shows the whole board over a game: being carved before it, and with its colours and route after it. */
export class Replay {
  private readonly view = new BoardView();
  private readonly skip = button(t("Skip", "건너뛰기"), () => this.stop());
  private readonly confetti = h("div", "confetti");
  readonly element = h("div", { className: "replay", hidden: true }, this.view.element, this.skip, this.confetti);
  private request = 0;

  get carving(): boolean {
    return !this.element.hidden && !this.skip.hidden;
  }

  carve(maze: Maze): void {
    const timeline = new Timeline(maze);
    this.run(t("The maze being carved", "미로를 만드는 중"), carvingSeconds, (share) => {
      timeline.time = share * carveEnd;
      this.view.show(timeline.scene({ distances: false, solution: false, deadEnds: false }));
      if (share === 1) this.stop();
    });
    this.skip.hidden = false;
  }

  /** With no pieces of confetti, nothing moves. */
  celebrate({ maze, trail, explored }: Game, pieces: number): void {
    const timeline = new Timeline(maze);
    const label = t("The whole maze, with your route and the shortest", "내가 간 길과 최단 경로를 그린 미로 전체");
    this.run(label, pieces && winSeconds, (share) => {
      timeline.time = carveEnd + share * (timelineEnd - carveEnd);
      const scene = timeline.scene({ distances: true, solution: true, deadEnds: false });
      scene.decorate = (pen) => {
        // It lies within the white line where the two routes agree, and so has no outline.
        pen.context.beginPath();
        for (const cells of [trail, ...explored]) pen.trace(cells);
        Object.assign(pen.context, { strokeStyle: pen.css(palette.walkLine), lineWidth: Math.max(0.1, pen.pixel) });
        pen.context.stroke();
        pen.ends(maze);
      };
      this.view.show(scene);
    });
    this.skip.hidden = true;
    for (let i = 0; i < pieces; i++) this.throwPiece(i);
  }

  private throwPiece(index: number): void {
    const piece = this.confetti.appendChild(h("i"));
    const [{ clientWidth, clientHeight }, random] = [this.element, Math.random];
    const [x, y] = [(random() - 0.5) * clientWidth, (0.45 + 0.5 * random()) * -clientHeight];
    piece.style.background = css(pastel(index));
    piece.animate(
      [
        { translate: "0 0", rotate: "0deg", easing: "ease-out" },
        { translate: `${0.7 * x}px ${y}px`, opacity: 1, offset: 0.4, easing: "ease-in" },
        { translate: `${x}px ${0.45 * y}px`, rotate: `${1440 * (random() - 0.5)}deg`, opacity: 0 },
      ],
      { duration: 1100 + 600 * random(), delay: 10 * index },
    ).onfinish = () => piece.remove();
  }

  private run(label: string, seconds: number, draw: (share: number) => void): void {
    this.stop();
    const began = performance.now();
    const frame = (): void => {
      const share = seconds ? Math.min(1, (performance.now() - began) / (1000 * seconds)) : 1;
      if (share < 1) this.request = requestAnimationFrame(frame);
      draw(share);
    };
    this.view.element.ariaLabel = label;
    this.element.hidden = false;
    frame();
  }

  stop(): void {
    cancelAnimationFrame(this.request);
    fill(this.confetti);
    this.element.hidden = true;
  }
}
