import { type Changes, changesIn, go, without } from "../../address/address.js";
import { unpackFile } from "../../address/packing.js";
import { palette } from "../../board/colours.js";
import { centre } from "../../board/layout.js";
import { stillScene } from "../../board/replay/timeline.js";
import { BoardView } from "../../board/view.js";
import { readingParams } from "../../engine/shared.js";
import type { Maze, Source } from "../../engine/types.js";
import { number, t } from "../../i18n.js";
import { noGameOfPlay, noWorld } from "../../recipe/current.js";
import { fill, h } from "../../ui/dom.js";
import type { App } from "../../ui/mode.js";
import { icon, iconButton, openDialog } from "../../ui/widgets.js";
import { isFoggy } from "./stages.js";
import { clock } from "./stopwatch.js";
import { type Saved, SaveSlot, savedGames, savedWalks } from "./storage.js";
import type { SavedWalk } from "./walk.js";
import { titleOf, traitsOf } from "./words.js";

/** The saved games that can be opened again, but for one. A file's cannot if it was too large to keep. */
const otherGames = (id: string): [string, Saved][] =>
  savedGames().filter(([other, { link }]) => other !== id && (link || !other.startsWith("file-")));

const otherWalks = (id: string): [string, SavedWalk][] => savedWalks().filter(([other]) => other !== id);

export const othersToContinue = (id: string): boolean => otherGames(id).length + otherWalks(id).length > 0;

/** The maze with the way so far. In fog it is the way alone. */
function thumbnail(maze: Maze, { trail }: Saved, foggy: boolean): HTMLElement {
  const [view, scene] = [new BoardView(), stillScene(maze)];
  scene.colours.fill(foggy ? palette.wall : palette.soft);
  scene.decorate = (pen) => {
    pen.line(trail, palette.walkLine, 0.4);
    pen.disc(centre(maze.layout, trail[trail.length - 1]), palette.walkLine, 0.3);
  };
  view.show(scene);
  return view.element;
}

function whenSeen(element: HTMLElement): Promise<void> {
  return new Promise((resolve) => {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(element);
  });
}

async function sourceIn(changes: Changes): Promise<Source> {
  if (changes.code) return { params: { code: changes.code } };
  const reading = readingParams.flatMap((name) => (changes[name] ? [[name, changes[name]]] : []));
  return { params: { ...Object.fromEntries(reading), first: "1" }, body: await unpackFile(changes.file ?? "") };
}

/** A row opens its game, and has a button that deletes it, and then brings it back. */
function row<T extends { moves: number }>(
  slot: SaveSlot<T>,
  changes: Changes,
  picture: HTMLElement,
  ...lines: HTMLElement[]
): HTMLElement {
  let saved: T | undefined;
  const onclick = (): void => {
    item.closest("dialog")?.close();
    go(changes);
  };
  const opener = h("button", { type: "button", className: "saved", onclick }, picture, h("span", "", ...lines));
  const swap = (from: HTMLElement, to: HTMLElement): void => {
    opener.disabled = to === restore;
    if (opener.disabled) {
      saved = slot.read();
      slot.erase();
    } else if (saved) slot.save(saved);
    from.replaceWith(to);
    to.focus();
  };
  const remove: HTMLElement = iconButton("bin", t("Delete", "지우기"), () => swap(remove, restore));
  const restore: HTMLElement = iconButton("undo", t("Bring it back", "되살리기"), () => swap(restore, remove));
  const item = h("li", "", opener, remove);
  picture.ariaHidden = "true";
  return item;
}

function gameRow({ engine }: App, id: string, game: Saved): HTMLElement {
  const changes = game.link ? changesIn(game.link) : { code: id, "play.size": "" };
  const foggy = changes.stage ? isFoggy(Number(changes.stage)) : changes.fog === "1";
  const [picture, traits] = [h("span", "picture"), h("span", "hint")];
  const title = h("b", "", changes.code ?? t("Your maze", "불러온 미로"));
  // The list may be long, so a maze is made only once its row is in sight.
  whenSeen(picture)
    .then(() => sourceIn(changes))
    .then((source) => engine.maze(source))
    .then((maze) => {
      title.textContent = titleOf(maze, changes);
      traits.textContent = [...traitsOf(maze), ...(foggy ? [t("Fog", "안개")] : [])].join(" · ");
      fill(picture, thumbnail(maze, game, foggy));
    })
    // The row still opens, and the reason is said then.
    .catch(() => undefined);
  const progress = `${t("Time", "시간")} ${clock(game.milliseconds)} · ${t("Moves", "이동")} ${number(game.moves)}`;
  const cleared = { ...noGameOfPlay, ...noWorld, fog: null, ...(changes.file && without(readingParams)) };
  return row(SaveSlot.ofGame(id), { ...cleared, ...changes }, picture, title, traits, h("span", "hint", progress));
}

function walkRow(id: string, { world, place, farthest, moves }: SavedWalk): HTMLElement {
  const progress = `${t("Farthest", "최고 거리")} ${number(farthest)} · ${t("Moves", "이동")} ${number(moves)}`;
  return row(
    SaveSlot.ofWalk(id),
    { world, place: place.join(), walk: id },
    h("span", "picture", icon("endless")),
    h("b", "", t("Endless maze", "끝없는 미로")),
    h("span", "hint", `${world} · ${place.join(", ")}`),
    h("span", "hint", progress),
  );
}

export function openContinueDialog(app: App, id: string, closed: () => void): void {
  const games = otherGames(id).map((entry) => gameRow(app, ...entry));
  const walks = otherWalks(id).map((entry) => walkRow(...entry));
  const list = h("ol", "stack unfinished", ...games, ...walks);
  openDialog(t("Continue a game", "이어서 풀기"), list).addEventListener("close", closed);
}
