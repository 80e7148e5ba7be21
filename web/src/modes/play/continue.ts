import { type Changes, changesIn, go, without } from "../../address/address.js";
import { readingParams } from "../../engine/shared.js";
import type { Maze } from "../../engine/types.js";
import { number, t } from "../../i18n.js";
import { noGameOfPlay, noWorld } from "../../recipe/current.js";
import { h } from "../../ui/dom.js";
import type { App } from "../../ui/mode.js";
import { openDialog } from "../../ui/widgets.js";
import { algorithmWords } from "../../ui/words.js";
import { clock } from "./stopwatch.js";
import { type Saved, savedGames, savedWalks } from "./storage.js";
import type { SavedWalk } from "./walk.js";

export function titleOf({ code, params, width, height, level, route }: Maze, daily?: string | null): string {
  const name = `${code ? algorithmWords(params.algo).name : t("Your maze", "불러온 미로")} ${width}×${height}`;
  const hardness = route.length
    ? t(`Level ${Math.max(level, 1)}`, `난이도 ${Math.max(level, 1)}`)
    : t("This maze has no route to its goal.", "이 미로에는 도착까지 가는 길이 없습니다.");
  return `${daily ? t(`Maze of the day, ${daily}`, `오늘의 미로 ${daily}`) : name} · ${hardness}`;
}

/** The saved games that can be opened again, but for one. A file's cannot if it was too large to keep. */
function otherGames(id: string): [changes: Changes, game: Saved][] {
  const others = savedGames().filter(([other, { link }]) => other !== id && (link || !other.startsWith("file-")));
  return others.map(([code, game]) => [game.link ? changesIn(game.link) : { code, "play.size": "" }, game]);
}

const otherWalks = (id: string): SavedWalk[] => savedWalks().flatMap(([other, walk]) => (other === id ? [] : [walk]));

export const othersToContinue = (id: string): boolean => otherGames(id).length + otherWalks(id).length > 0;

export function openContinueDialog({ engine }: App, id: string): void {
  const item = (title: HTMLElement, progress: string, changes: Changes): HTMLElement => {
    const onclick = (): void => {
      dialog.close();
      go(changes);
    };
    return h("li", "", h("button", { type: "button", onclick }, title, h("span", "hint", progress)));
  };
  const games = otherGames(id).map(([changes, { moves, milliseconds }]) => {
    const title = h("b", "", changes.code ?? t("Your maze", "불러온 미로"));
    if (changes.code) {
      engine.maze({ params: { code: changes.code } }).then(
        (maze) => title.replaceChildren(titleOf(maze, changes.daily)),
        () => undefined,
      );
    }
    const progress = `${t("Time", "시간")} ${clock(milliseconds)} · ${t("Moves", "이동")} ${number(moves)}`;
    return item(title, progress, {
      ...noGameOfPlay,
      ...noWorld,
      fog: null,
      ...(changes.file && without(readingParams)),
      ...changes,
    });
  });
  const walks = otherWalks(id).map(({ world, place, farthest, moves }) => {
    const progress = `${t("Farthest", "최고 거리")} ${number(farthest)} · ${t("Moves", "이동")} ${number(moves)}`;
    return item(h("b", "", `${t("Endless maze", "끝없는 미로")} ${world}`), progress, { world, place: place.join() });
  });
  const dialog = openDialog(t("Continue a game", "이어서 풀기"), h("ol", "stack games", ...games, ...walks));
}
