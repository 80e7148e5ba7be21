import { type Changes, follow } from "../../address/address.js";
import { t } from "../../i18n.js";
import { fill, h, svg } from "../../ui/dom.js";
import type { App, Mode } from "../../ui/mode.js";
import { icon } from "../../ui/widgets.js";
import {
  allStages,
  type Chapter,
  chapters,
  lastStage,
  novelties,
  stageId,
  stagesInChapter,
  stagesOf,
} from "./stages.js";
import { inColourOf, nextStage, starCount, starRow } from "./stars.js";
import { savedGames, starsOf } from "./storage.js";
import { Tabs, toJourney } from "./tabs.js";
import { stageWords } from "./words.js";

type Place = [x: number, y: number];

/** Where a stage lies in its chapter's panel, in percent. The road runs to and fro, as a snake does. */
function placeOf(stage: number): Place {
  const [row, column] = [Math.floor((stage - 1) / stagesInChapter), (stage - 1) % stagesInChapter];
  return [14 + 18 * (row % 2 ? stagesInChapter - 1 - column : column), column % 2 ? 58 : 46];
}

/** The stretch of road that leads to a stage. Between chapters it turns at the panel's side. */
function roadTo(stage: number, below = false): string {
  const [[x0, y0], [x1, y1]] = [placeOf(stage - 1), placeOf(stage)];
  if (x0 !== x1) return `M${x0} ${y0}C${(x0 + x1) / 2} ${y0} ${(x0 + x1) / 2} ${y1} ${x1} ${y1}`;
  const [side, top] = [x0 < 50 ? -1 : 101, below ? y0 : y0 - 100];
  return `M${x0} ${top}C${side} ${top} ${side} ${top + 100} ${x1} ${top + 100}`;
}

function road(chapter: Chapter): SVGElement {
  const stages = stagesOf(chapter);
  const after = stages[0] + stagesInChapter;
  const stretches = [...stages, after].filter((stage) => stage > 1 && stage <= lastStage);
  const paths = stretches.map((stage) =>
    svg("path", { d: roadTo(stage, stage === after), class: starsOf(stage - 1) ? "walked" : "" }),
  );
  return svg(
    "svg",
    { class: "road", viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
    ...paths,
  );
}

/** Where the player is in the journey. Finding that out reads every saved game, so it is done once for the map. */
interface Standing {
  next?: number;
  /** The stages that have been left unfinished, the latest first. */
  begun: number[];
}

function stop(stage: number, { next, begun }: Standing): HTMLElement {
  const [stars, name] = [starsOf(stage), novelties[stage]?.name];
  const link = h(
    "a",
    {
      className: stars ? "won" : begun.includes(stage) ? "begun" : "",
      ariaCurrent: stage === next ? "step" : null,
    },
    h("span", "unseen", `${t("Stage", "스테이지")} `),
    h("b", "", String(stage)),
    stars ? starRow(stars) : h("small", "", name ? t(...name) : stage === lastStage ? icon("flag") : ""),
  );
  const [item, [x, y]] = [
    h(
      "li",
      "",
      follow(link, () => toJourney(stage)),
    ),
    placeOf(stage),
  ];
  Object.assign(item.style, { left: `${x}%`, top: `${y}%` });
  return item;
}

function panel(chapter: Chapter, standing: Standing): HTMLElement {
  const heading = h("header", "", h("h2", "", t(...chapter.name)), starCount([chapter]));
  const stops = stagesOf(chapter).map((stage) => stop(stage, standing));
  return inColourOf(chapter, h("section", "chapter", road(chapter), heading, h("ol", "", ...stops)));
}

function lead({ next, begun: [begun] }: Standing): HTMLElement {
  const stage = begun ?? next;
  if (!stage) return h("p", "complete", icon("flag"), t("The journey is complete!", "모험을 모두 마쳤습니다!"));
  const isFirst = allStages.every((each) => starsOf(each) === 0);
  const label = begun
    ? t(`Continue stage ${stage}`, `${stageWords(stage)} 이어 풀기`)
    : isFirst
      ? t("Begin the journey", "모험 시작")
      : t(`Play stage ${stage}`, `${stageWords(stage)} 시작`);
  return follow(h("a", "button primary", icon("play"), label), () => toJourney(stage));
}

/** The map of the stages. Each can be opened, and the first that has not been won is marked. */
class Journey implements Mode {
  private readonly tabs: Tabs;
  private readonly map = h("div", "chapters");
  private readonly heading = h("div", "row lead");
  readonly element: HTMLElement;
  private readonly listeners = new AbortController();

  constructor(app: App) {
    this.tabs = new Tabs(app);
    this.element = h("div", "journey", this.tabs.element, this.heading, this.map);
    addEventListener("storage", () => this.update(), { signal: this.listeners.signal });
  }

  async update(): Promise<void> {
    this.tabs.show();
    const begun = savedGames().flatMap(([id]) => allStages.filter((stage) => id === stageId(stage)));
    const standing = { next: nextStage(), begun };
    fill(this.heading, lead(standing), starCount());
    fill(this.map, ...chapters.map((chapter) => panel(chapter, standing)));
  }

  without(refused: string): Changes {
    return { [refused]: null };
  }

  dispose(): void {
    this.listeners.abort();
  }
}

export const journeyMode = (app: App): Mode => new Journey(app);
