// What Play says about keys and doors.
import type { Maze } from "../../engine/types.js";
import type { Game } from "../../game/game.js";
import { t } from "../../i18n.js";

export function keysHelp({ features }: Maze): string[] {
  const help = t(
    "Each door opens once you have fetched the key with its colour and symbol.",
    "색과 모양이 같은 열쇠를 찾아오면 문이 열립니다.",
  );
  return features.keys ? [help] : [];
}

export function keysStatus({ maze, held }: Game): string[] {
  const { keys = [] } = maze.features;
  const taken = keys.filter((_, i) => (held >> i) & 1).length;
  return keys.length > 0 ? [`${t("Keys", "열쇠")} ${taken}/${keys.length}`] : [];
}
