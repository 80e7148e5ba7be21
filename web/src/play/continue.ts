import { type Changes, changesIn, go, without } from "../app/address.js";
import type { App } from "../app/current.js";
import { h } from "../app/dom.js";
import { noGameOfPlay, readingKeys } from "../app/recipe.js";
import { openDialog } from "../app/widgets.js";
import { algorithmWords } from "../app/words.js";
import type { Maze } from "../engine/types.js";
import { number, t } from "../i18n.js";
import { clock } from "./stopwatch.js";
import { type Saved, savedGames } from "./storage.js";

export function titleOf({ code, params, width, height, level, route }: Maze, daily?: string | null): string {
  const name = `${code ? algorithmWords(params.algo).name : t("Your maze", "불러온 미로")} ${width}×${height}`;
  const hardness = route.length
    ? t(`Level ${Math.max(level, 1)}`, `난이도 ${Math.max(level, 1)}`)
    : t("This maze has no route to its goal.", "이 미로에는 도착까지 가는 길이 없습니다.");
  return `${daily ? t(`Maze of the day, ${daily}`, `오늘의 미로 ${daily}`) : name} · ${hardness}`;
}

/** The saved games that can be opened again, but for one. A file's cannot if it was too large to keep. */
export function otherGames(id: string): [changes: Changes, game: Saved][] {
  const others = savedGames().filter(([other, { link }]) => other !== id && (link || !other.startsWith("file-")));
  return others.map(([code, game]) => [game.link ? changesIn(game.link) : { code, "play.size": "" }, game]);
}

export function openContinueDialog({ engine }: App, id: string): void {
  const items = otherGames(id).map(([changes, { moves, milliseconds }]) => {
    const title = h("b", "", changes.code ?? t("Your maze", "불러온 미로"));
    if (changes.code) {
      engine.maze({ params: { code: changes.code } }).then(
        (maze) => title.replaceChildren(titleOf(maze, changes.daily)),
        () => undefined,
      );
    }
    const onclick = (): void => {
      dialog.close();
      go({ ...noGameOfPlay, fog: null, ...(changes.file && without(readingKeys)), ...changes });
    };
    const progress = `${t("Time", "시간")} ${clock(milliseconds)} · ${t("Moves", "이동")} ${number(moves)}`;
    return h("li", "", h("button", { type: "button", onclick }, title, h("span", "hint", progress)));
  });
  const dialog = openDialog(t("Continue a game", "이어서 풀기"), h("ol", "stack games", ...items));
}
