// What Play says about floors, and its button for stairs.
import type { Maze } from "../../engine/types.js";
import { floorOf } from "../../game/floors.js";
import type { Game } from "../../game/game.js";
import type { Act } from "../../game/input.js";
import { t } from "../../i18n.js";
import { setText } from "../../ui/dom.js";
import { button } from "../../ui/widgets.js";

export function floorsHelp({ features }: Maze): string[] {
  const help = t(
    "On a stair, tap the dot or press Space to change floor.",
    "계단에서는 점을 누르거나 스페이스를 누르면 층을 옮깁니다.",
  );
  return features.stairs ? [help] : [];
}

export function floorsStatus({ maze, at }: Game): string[] {
  return maze.floors.length > 1 ? [`${floorOf(maze, at) + 1}F`] : [];
}

/** It shows while the player stands on a stair. */
export class StairButton {
  readonly element: HTMLButtonElement;

  constructor(act: Act) {
    this.element = button("", () => act((game) => game.move(game.stair())), "primary stairs");
    this.element.hidden = true;
  }

  show(game: Game): void {
    const stair = game.stair();
    this.element.hidden = stair === undefined || game.won;
    setText(this.element, (stair ?? 0) > game.at ? t("Go upstairs", "올라가기") : t("Go downstairs", "내려가기"));
  }
}
