import type { Layers, Timeline } from "../../board/replay/timeline.js";
import { BoardView, type Scene } from "../../board/view.js";
import { captions } from "../../engine/shared.js";
import { number, say, t } from "../../i18n.js";
import { type Child, h, setText } from "../../ui/dom.js";
import { figures } from "../../ui/widgets.js";
import { algorithmWords } from "../../ui/words.js";
import { caption, natureOf } from "./captions.js";

/** One board with its name, its caption and its numbers. On a phone it is also a thumbnail. */
export class Card {
  readonly element: HTMLElement;
  readonly pick = h("button", { type: "button", className: "pick" });
  readonly view = new BoardView();
  private readonly nature = h("p", "nature");
  private readonly deadEnds = h("b");
  private readonly length = h("b");
  private readonly badge = h("p", "badge", "▼ ", h("span", "", say(captions.fewestDeadEnds)));
  private readonly caption = h("span", "caption");
  private readonly steps = h("span", "steps");

  constructor(className: string, title: Child, action?: Child) {
    this.element = h(
      "section",
      className,
      h("header", "", h("div", "title", title, this.nature), action),
      this.pick,
      this.view.element,
      figures([say(captions.deadEnds), this.deadEnds], [say(captions.length), this.length]),
      h("p", "status", this.caption, this.steps),
      this.badge,
    );
  }

  load({ maze }: Timeline, fewest: boolean): void {
    const [{ name }, nature] = [algorithmWords(maze.params.algo), natureOf(maze)];
    this.element.dataset.code = maze.code;
    this.element.classList.toggle("fewest", fewest);
    this.view.element.ariaLabel = `${name}: ${nature}`;
    this.pick.textContent = name;
    this.nature.textContent = nature;
  }

  draw(timeline: Timeline, scene: Scene, layers: Layers): void {
    const { position, length, finished } = timeline.carving;
    this.view.show(scene);
    this.element.classList.toggle("finished", finished);
    // The numbers would give the result away.
    const { passages, deadEnds, solutionLength } = timeline.maze.stats;
    setText(this.deadEnds, !finished ? "?" : passages || solutionLength ? number(deadEnds) : "–");
    setText(this.length, !finished ? "?" : solutionLength ? number(solutionLength) : "–");
    setText(this.caption, caption(timeline, layers));
    const count = finished ? number(length) : `${number(position)} / ${number(length)}`;
    setText(this.steps, t(`${count} steps`, `${count}단계`));
  }
}
