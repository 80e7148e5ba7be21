import { gameOptions } from "../../engine/shared.js";
import type { Maze } from "../../engine/types.js";
import type { Game } from "../../game/game.js";
import { t } from "../../i18n.js";
import { clock } from "./stopwatch.js";
import { bestTime, recordTime } from "./storage.js";

/** Each kind of game has its own best at a level. The rooms of Play's dungeon go by the level. */
function levelId({ level, params }: Maze): string {
  const options = gameOptions.filter((name) => name in params && !(name === "rooms" && params.corridors));
  return [`level-${level}`, ...options.map((name) => `${name}=${params[name]}`)].join("&");
}

/** Records a win's time, and returns the IDs of the bests that it beat. Only a maze chosen by level counts for its level. */
export function recordTimes({ maze, hints }: Game, id: string, milliseconds: number, byLevel: boolean): string[] {
  const ids = hints > 0 ? [] : byLevel ? [id, levelId(maze)] : [id];
  const beaten = ids.filter((each) => milliseconds < (bestTime(each) ?? -1));
  for (const each of ids) recordTime(each, milliseconds);
  return beaten;
}

/** A win's heading, and what it meant for the best times. */
export function timeWords(
  { maze, hints }: Game,
  beaten: string[],
  byLevel: boolean,
): [heading: string, remark: string] {
  const [{ level }, id] = [maze, levelId(maze)];
  const heading = beaten.includes(id)
    ? t(`A new best at level ${level}!`, `난이도 ${level}의 새 기록입니다!`)
    : beaten.length > 0
      ? t("A new best time!", "새 기록입니다!")
      : t("You made it!", "도착했습니다!");
  const best = bestTime(id);
  const ofKind = id.includes("&") ? t(", for this kind", " (이 종류)") : "";
  if (hints > 0) return [heading, t("A run with hints sets no best time.", "힌트를 쓰면 기록에 오르지 않습니다.")];
  if (!byLevel)
    return [
      heading,
      t("Only a maze chosen by level counts for the level's best.", "난이도로 고른 미로만 난이도 기록에 오릅니다."),
    ];
  return [
    heading,
    best === undefined
      ? ""
      : `${t(`Best at level ${level}`, `난이도 ${level} 최고 기록`)}${ofKind}: ${clock(best, true)}`,
  ];
}
