import type { Game } from "../../game/game.js";
import { number, t } from "../../i18n.js";
import { h } from "../../ui/dom.js";
import { clock } from "./stopwatch.js";
import { bestTime, recordTime } from "./storage.js";

/** Records a finished game's time, and words the result. Only a maze that was chosen by level counts for its level. */
export function recordResult(
  { maze, moves, hints, fewestMoves }: Game,
  id: string,
  milliseconds: number,
  byLevel: boolean,
): HTMLElement[] {
  const levelId = `level-${maze.level}`;
  const record = hints === 0 && milliseconds < (bestTime(id) ?? -1);
  if (hints === 0 && moves > 0) for (const each of byLevel ? [id, levelId] : [id]) recordTime(each, milliseconds);
  const line = (name: string, value: string): HTMLElement => h("div", "", h("dt", "", name), h("dd", "", value));
  const levelBest = bestTime(levelId);
  const [made, fewest] = [number(moves), number(fewestMoves)];
  return [
    h("h2", "", record ? t("A new best time!", "새 기록입니다!") : t("You made it!", "도착했습니다!")),
    h(
      "dl",
      "",
      line(t("Time", "시간"), clock(milliseconds, true)),
      line(t("Moves", "이동"), t(`${made} (best possible ${fewest})`, `${made} (최단 ${fewest})`)),
      line(t("Hints", "힌트"), String(hints)),
      levelBest !== undefined &&
        line(t(`Best at level ${maze.level}`, `난이도 ${maze.level} 최고 기록`), clock(levelBest, true)),
    ),
  ];
}
