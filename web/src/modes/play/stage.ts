import { type Changes, go, note, without } from "../../address/address.js";
import { mix, palette } from "../../board/colours.js";
import { gameMarks } from "../../engine/shared.js";
import type { Game } from "../../game/game.js";
import { number, t } from "../../i18n.js";
import { noGameOfPlay } from "../../recipe/current.js";
import { linkQuery, resolveLink } from "../../recipe/link.js";
import { fill, h } from "../../ui/dom.js";
import type { App, Mode } from "../../ui/mode.js";
import { button, figures } from "../../ui/widgets.js";
import { type Card, GoalScreen } from "./goal-screen.js";
import {
  type Allowance,
  allowanceKept,
  allowances,
  chapterOf,
  chapters,
  isFoggy,
  lastStage,
  novelties,
  stageId,
  stagesInChapter,
} from "./stages.js";
import { inColourOf, nextStage, starCount, starRow } from "./stars.js";
import { recordStars, starsOf } from "./storage.js";
import { toJourney } from "./tabs.js";
import { stageWords } from "./words.js";

function nextStarWords({ stars, moves, hints }: Allowance): string {
  const most = number(moves);
  return t(
    `For ${stars} stars: up to ${most} moves, and ${hints ? `up to ${hints} hints` : "no hint"}.`,
    `별 ${stars}개: 이동 ${most}번 이하, ${hints ? `힌트 ${hints}번 이하` : "힌트 없이"}.`,
  );
}

/** What the last stage's card adds: the whole journey, and what is left to play. */
function ending(): HTMLElement[] {
  const tally = chapters.map((chapter) => inColourOf(chapter, h("li", "", t(...chapter.name), starCount([chapter]))));
  const words = nextStage()
    ? t(
        "You are out in the daylight. The stages that you passed over still wait on the map.",
        "마침내 햇빛 속으로 나왔습니다. 건너뛴 스테이지가 지도에서 기다립니다.",
      )
    : t(
        "From the meadow to the depths, you found every way out. Thank you for playing! There is a new maze each day.",
        "들판에서 땅속 성까지 모든 길을 찾았습니다. 함께해 주셔서 고맙습니다! 오늘의 미로는 날마다 새로 열립니다.",
      );
  return [h("p", "ending", words), h("ul", "tally", ...tally)];
}

/** One stage of the journey. It counts moves and hints, and shows no clock. */
class Stage extends GoalScreen implements Mode {
  readonly element: HTMLElement;
  private readonly number = h("b");
  private readonly tip = h("p", "tip");
  private stage = 1;

  constructor(app: App) {
    super(app);
    const counts = figures([t("Stage", "스테이지"), this.number], [t("Moves", "이동"), this.moves]);
    this.element = this.layOut({
      className: "play staged",
      scores: [counts, this.carried, this.remark],
      arena: [this.tip],
      actions: [],
      panel: [],
    });
    this.view.decorate = (pen) => {
      const { game } = this;
      for (const cell of (game && novelties[this.stage]?.examples?.(game)) ?? [])
        if (!game?.visited[cell]) pen.ring(cell);
    };
  }

  async update(signal: AbortSignal): Promise<void> {
    const { params, marks } = (await resolveLink(this.app, linkQuery(), signal)).maze;
    const maze = await this.app.engine.maze({ params }, signal);
    const origin = { ...marks, code: maze.code };
    // The other modes know the maze by its code.
    note({ ...without(gameMarks), ...origin });
    this.stage = Number(marks?.stage);
    const [chapter, tip] = [chapterOf(this.stage), novelties[this.stage]?.tip];
    inColourOf(chapter, this.element);
    this.view.floorColour = mix(palette.white, palette[chapter.colour], 0.3);
    this.number.textContent = String(this.stage);
    Object.assign(this.tip, { textContent: tip ? t(...tip) : "", hidden: !tip });
    this.open(maze, stageId(this.stage), origin);
  }

  without(): Changes {
    return noGameOfPlay;
  }

  protected override get foggy(): boolean {
    return isFoggy(this.stage);
  }

  protected override chosenFog(): Changes {
    return {};
  }

  protected shared(): Changes {
    return { stage: String(this.stage) };
  }

  protected override showCounts(): void {
    super.showCounts();
    if (this.game) this.showRemark(this.game);
  }

  /** The stars that can still be had. */
  protected showRemark(game: Game): void {
    const [kept, name] = [allowanceKept(this.stage, game), t(...chapterOf(this.stage).name)];
    const limit = kept && t(`within ${number(kept.moves)} moves`, `이동 ${number(kept.moves)}번까지`);
    const rest = game.won
      ? [stageWords(this.stage)]
      : [starRow(kept?.stars ?? 1), limit ?? t("for arriving", "도착하면")];
    fill(this.remark, h("span", "chapter-name", name), ...rest);
  }

  protected record(game: Game): string[] {
    const [stars, before] = [allowanceKept(this.stage, game)?.stars ?? 1, starsOf(this.stage)];
    recordStars(this.stage, stars);
    return before > 0 && stars > before ? [this.slot.id] : [];
  }

  private headline(improved: boolean): string {
    const { stage } = this;
    if (stage === lastStage) return t("The journey's end!", "모험의 끝!");
    if (improved) return t("More stars!", "별이 늘었습니다!");
    const name = t(...chapterOf(stage).name);
    return stage % stagesInChapter ? t("You made it!", "도착했습니다!") : t(`${name}: done!`, `${name} 통과!`);
  }

  protected card(game: Game, beaten: string[]): Card {
    const { stage } = this;
    const stars = allowanceKept(stage, game)?.stars ?? 1;
    const better = allowances(stage, game).find((each) => each.stars === stars + 1);
    const best = starsOf(stage);
    const advice =
      best > stars
        ? t(`You keep your ${best} stars.`, `전에 받은 별 ${best}개는 그대로입니다.`)
        : better && nextStarWords(better);
    const isLast = stage === lastStage;
    const label = isLast ? t("To the map", "지도 보기") : t("Next", "다음");
    return {
      heading: [h("h2", "", this.headline(beaten.length > 0)), starRow(stars)],
      remarks: [advice && h("p", "hint", advice), ...(isLast ? ending() : [])],
      onward: [button(label, () => go(toJourney(isLast ? undefined : stage + 1)), "primary")],
      confetti: isLast ? 150 : undefined,
    };
  }
}

export const stageMode = (app: App): Mode => new Stage(app);
