// What an element can hold, other than a game: a maze, boards being carved, or a search.
import type { Draft } from "../board/draft.js";
import { searchScene } from "../board/replay/search-scene.js";
import { Searching } from "../board/replay/searching.js";
import { type Layers, Timeline, timelineEnd } from "../board/replay/timeline.js";
import { Timelines } from "../board/replay/timelines.js";
import { BoardView } from "../board/view.js";
import { type Maze, type Search, stepAt } from "../engine/types.js";
import { t } from "../i18n.js";
import { Card } from "../modes/compare/card.js";
import { explainStep } from "../modes/learn/search/sentences.js";
import { h, setText } from "../ui/dom.js";
import { StepTrack, type Track } from "../ui/track.js";
import { algorithmWords, methodWords } from "../ui/words.js";
import type { StepDetail } from "./element-types.js";

export interface Exhibit {
  content: HTMLElement;
  /** What it shows only with the attribute "controls", above the player's buttons if it has those. */
  controls?: HTMLElement;
  /** What can be played. Its detail is that of the event "step". */
  track?: Track & { detail(): object };
}

const everything: Layers = { distances: true, solution: true, deadEnds: false };

function viewNamed(name: string): BoardView {
  const view = new BoardView();
  view.element.ariaLabel = name;
  return view;
}

export function still(maze: Maze, layers: Layers): Exhibit {
  const [view, timeline] = [viewNamed(t("Maze", "미로")), new Timeline(maze)];
  timeline.time = timelineEnd;
  view.show(timeline.scene(layers));
  return { content: view.element };
}

function detailOf({ carving: { position, length }, maze }: Timeline): StepDetail {
  return { step: position, steps: length, ...(position > 0 && stepAt(maze.steps, position - 1)) };
}

export function animation(maze: Maze): Exhibit {
  const [view, timelines] = [viewNamed(t("Maze", "미로")), new Timelines([maze], everything)];
  const [timeline] = timelines.all;
  const track = Object.assign(timelines, {
    draw: () => view.show(timeline.scene(everything)),
    detail: () => detailOf(timeline),
  });
  return { content: view.element, track };
}

export function comparison(mazes: Maze[]): Exhibit {
  const timelines = new Timelines(mazes, everything);
  const cards = timelines.all.map((timeline) => {
    const card = new Card("card", h("h2", "", algorithmWords(timeline.maze.params.algo).name));
    card.load(timeline, timelines.hasFewestDeadEnds(timeline));
    return card;
  });
  const track = Object.assign(timelines, {
    draw() {
      for (const [i, timeline] of timelines.all.entries())
        cards[i].draw(timeline, timeline.scene(everything), everything);
    },
    detail: () => ({ boards: timelines.all.map(detailOf) }),
  });
  return {
    content: h("div", cards.length === 4 ? "cards four" : "cards", ...cards.map(({ element }) => element)),
    track,
  };
}

export class SearchExhibit extends StepTrack implements Exhibit {
  readonly content: HTMLElement;
  readonly controls = h("p", { className: "sentence", ariaLive: "polite" });
  readonly track = this;
  private readonly view: BoardView;
  private readonly searching: Searching;
  private drawn = -1;

  constructor(
    private readonly draft: Draft,
    search: Search,
  ) {
    super();
    this.view = viewNamed(methodWords(search.method).name);
    this.content = this.view.element;
    this.searching = new Searching(search);
    ({ length: this.length, stepsPerSecond: this.stepsPerSecond } = this.searching);
  }

  draw(): void {
    const { searching, position } = this;
    if (position === this.drawn) return;
    this.drawn = position;
    searching.seek(position);
    this.view.show(searchScene(this.draft, searching.search.mud, searching));
    setText(this.controls, explainStep(searching));
  }

  detail(): StepDetail {
    const { kind, node } = this.searching.event ?? {};
    const step = node && { kind, cell: node.cell, other: (node.parent ?? node).cell };
    return { step: this.position, steps: this.length, ...step, text: this.controls.textContent ?? "" };
  }
}
