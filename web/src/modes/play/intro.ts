import { carveEnd, Timeline } from "../../board/replay/timeline.js";
import { BoardView } from "../../board/view.js";
import type { Maze } from "../../engine/types.js";
import { t } from "../../i18n.js";
import { h } from "../../ui/dom.js";
import { button } from "../../ui/widgets.js";

const seconds = 4;

/** Shows a board being carved, over the game that is about to start on it. */
export class CarvingIntro {
  private readonly view = new BoardView();
  readonly element = h(
    "div",
    { className: "intro", hidden: true },
    this.view.element,
    button(t("Skip", "건너뛰기"), () => this.stop()),
  );
  private request = 0;

  constructor() {
    this.view.element.ariaLabel = t("The maze being carved", "미로를 만드는 중");
  }

  get running(): boolean {
    return !this.element.hidden;
  }

  start(maze: Maze): void {
    this.stop();
    const [timeline, began] = [new Timeline(maze), performance.now()];
    const frame = (): void => {
      timeline.time = (carveEnd * (performance.now() - began)) / (1000 * seconds);
      this.view.show(timeline.scene({ distances: false, solution: false, deadEnds: false }));
      if (timeline.time < carveEnd) this.request = requestAnimationFrame(frame);
      else this.stop();
    };
    this.element.hidden = false;
    frame();
  }

  stop(): void {
    cancelAnimationFrame(this.request);
    this.element.hidden = true;
  }
}
