import { t } from "../../i18n.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/widgets.js";
import { allStages, type Chapter, chapters, mostStars, stagesOf } from "./stages.js";
import { starsOf } from "./storage.js";

/** Stars that were not earned are hollow. */
export function starRow(earned: number): HTMLElement {
  const stars = Array.from({ length: mostStars }, (_, i) => h("i", i < earned ? "earned" : "", icon("star")));
  const ariaLabel = t(`${earned} of ${mostStars} stars`, `별 ${mostStars}개 중 ${earned}개`);
  return h("span", { className: "stars", role: "img", ariaLabel }, ...stars);
}

/** The stars earned in some chapters, of all that they have. */
export function starCount(among: Chapter[] = chapters): HTMLElement {
  const stages = among.flatMap(stagesOf);
  const [earned, most] = [stages.reduce((sum, stage) => sum + starsOf(stage), 0), mostStars * stages.length];
  const ariaLabel = t(`${earned} of ${most} stars`, `별 ${most}개 중 ${earned}개`);
  return h(
    "span",
    { className: "stars count", role: "img", ariaLabel },
    h("i", "earned", icon("star")),
    `${earned}/${most}`,
  );
}

/** The first stage that has not been won. */
export const nextStage = (): number | undefined => allStages.find((stage) => starsOf(stage) === 0);

export function inColourOf<E extends HTMLElement>({ colour }: Chapter, element: E): E {
  element.style.setProperty("--chapter", `var(--${colour})`);
  return element;
}
