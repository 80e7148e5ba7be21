import { type Changes, follow, param, params } from "../../address/address.js";
import { embedded } from "../../address/embedding.js";
import { t } from "../../i18n.js";
import { noGameOfPlay, noWorld, recipeAskedFor } from "../../recipe/current.js";
import { fill, h } from "../../ui/dom.js";
import type { App } from "../../ui/mode.js";
import { iconButton } from "../../ui/widgets.js";
import { openContinueDialog, othersToContinue } from "./continue.js";
import { lastLevel } from "./storage.js";

const firstLevel = 3;

/** The game that free play was left on. */
let lastFree: Changes | undefined;

/** The kind of game that the address names, apart from a world. */
const withGoal = (): string =>
  param("stage") !== undefined ? "journey" : param("daily") !== undefined ? "daily" : "free";

/** The journey's map, or one of its stages. */
export const toJourney = (stage?: number): Changes => ({ ...noWorld, ...noGameOfPlay, stage: String(stage ?? "") });

function toFreePlay(): Changes {
  const inAddress = params(Object.keys(noGameOfPlay));
  const game = withGoal() === "free" && Object.keys(inAddress).length > 0 ? inAddress : lastFree;
  const otherwise: Changes = recipeAskedFor() ? {} : { level: String(lastLevel() ?? firstLevel) };
  return { ...noWorld, ...noGameOfPlay, ...(game ?? otherwise) };
}

/** The ways to play, which head each of Play's screens. */
export class Tabs {
  readonly element = h("nav", { className: "games", hidden: embedded, ariaLabel: t("Games", "게임") });

  constructor(private readonly app: App) {}

  /** Continue leaves out the game that is on the screen. */
  show(id = ""): void {
    const current = param("world") === undefined ? withGoal() : "endless";
    if (current === "free") lastFree = params(Object.keys(noGameOfPlay));
    const tab = (name: string, label: string, changes: () => Changes): HTMLElement =>
      follow(h("a", { id: `game-${name}`, ariaCurrent: name === current ? "page" : null }, label), changes);
    const resume = (): void => openContinueDialog(this.app, id, () => this.show(id));
    const focused = this.element.contains(document.activeElement) && document.activeElement?.id;
    fill(
      this.element,
      tab("journey", t("Journey", "모험"), toJourney),
      tab("free", t("Free play", "자유 풀기"), toFreePlay),
      tab("daily", t("Daily", "오늘의 미로"), () => ({ ...noWorld, ...noGameOfPlay, daily: "" })),
      tab("endless", t("Endless", "끝없는 미로"), () => ({ world: param("world") ?? "" })),
      othersToContinue(id) &&
        Object.assign(iconButton("saved", t("Continue", "이어 풀기"), resume), { id: "continue" }),
    );
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }
}
