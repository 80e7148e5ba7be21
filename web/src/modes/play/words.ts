// What Play says about a maze and how to walk it.
import type { Changes } from "../../address/address.js";
import type { Maze } from "../../engine/types.js";
import { floorOf } from "../../game/floors.js";
import type { Game } from "../../game/game.js";
import { t } from "../../i18n.js";
import { algorithmWords, nameOf } from "../../ui/words.js";
import { chapterOf } from "./stages.js";

/** The kinds of game, in the order of their list. All but "keys" are among gameKinds. */
export const kindNames = (): Record<string, string> => ({
  plain: t("Plain maze", "보통 미로"),
  keys: t("Keys and doors", "열쇠와 문"),
  dungeon: t("Dungeon", "던전"),
  cave: t("Cave", "동굴"),
  crossings: t("Crossings", "교차로"),
  floors: t("Three floors", "3층 미로"),
});

export const stageWords = (stage: number): string => t(`Stage ${stage}`, `스테이지 ${stage}`);

export function titleOf({ code, params, width, height, level, route }: Maze, { daily, stage }: Changes): string {
  if (stage) return `${stageWords(Number(stage))} · ${t(...chapterOf(Number(stage)).name)}`;
  const name = `${code ? algorithmWords(params.algo).name : t("Your maze", "불러온 미로")} ${width}×${height}`;
  const hardness = route.length
    ? t(`Level ${Math.max(level, 1)}`, `난이도 ${Math.max(level, 1)}`)
    : t("This maze has no route to its goal.", "이 미로에는 도착까지 가는 길이 없습니다.");
  return `${daily ? t(`Maze of the day, ${daily}`, `오늘의 미로 ${daily}`) : name} · ${hardness}`;
}

/** What sets a maze apart from a plain one. */
export function traitsOf({ shape, features: { rooms, cave, crossings, floors, keys } }: Maze): string[] {
  const names = kindNames();
  const traits = [
    rooms && names.dungeon,
    cave && names.cave,
    crossings && names.crossings,
    floors && t(`${floors} floors`, `${floors}층`),
    keys && t(keys.length > 1 ? `${keys.length} keys` : "1 key", `열쇠 ${keys.length}개`),
    shape !== "square" && nameOf(shape),
  ];
  return traits.flatMap((trait) => trait || []);
}

/** The keys that are held, the player's floor and the goal's. */
export function statusOf({ maze, held, at }: Game): string[] {
  const { keys = [] } = maze.features;
  const taken = keys.filter((_, i) => (held >> i) & 1).length;
  const [floor, goalFloor] = [at, maze.goals[0]].map((cell) => floorOf(maze, cell) + 1);
  const toGoal = floor === goalFloor ? "" : ` → ★${goalFloor}F`;
  return [
    ...(keys.length > 0 ? [`${t("Keys", "열쇠")} ${taken}/${keys.length}`] : []),
    ...(maze.floors.length > 1 ? [`${floor}F${toGoal}`] : []),
  ];
}

export const lookingHelp = (): string =>
  t(
    "Pinch or use the wheel to zoom, and look around with two fingers, the right button or IJKL.",
    "두 손가락이나 휠로 확대하고, 두 손가락 · 오른쪽 버튼 · IJKL로 둘러보세요.",
  );

export function helpFor({ shape, features }: Maze): string {
  const slants = shape === "square" ? "" : t(" Q E Z C for slants,", " Q E Z C는 대각선,");
  const sentences = [
    features.keys &&
      t(
        "Each door opens once you have fetched the key with its colour and symbol.",
        "색과 모양이 같은 열쇠를 찾아오면 문이 열립니다.",
      ),
    features.stairs &&
      t(
        "On a stair, tap the dot or press Space to change floor.",
        "계단에서는 점을 누르거나 스페이스를 누르면 층을 옮깁니다.",
      ),
    t(
      `Drag from the pink dot to the star, or swipe to run to the next fork. Keyboard: arrows or WASD, Shift to run,${slants} Backspace to undo, H for a hint.`,
      `분홍 점을 별까지 끌고 가세요. 화면을 쓱 밀면 다음 갈림길까지 달립니다. 키보드: 화살표나 WASD, Shift는 달리기,${slants} Backspace는 되돌리기, H는 힌트.`,
    ),
    lookingHelp(),
  ];
  return sentences.filter(Boolean).join(" ");
}
