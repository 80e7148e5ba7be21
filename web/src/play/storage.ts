import type { Progress } from "./game.js";

// Version 1 is {version, games: {ID: Progress}, best: {ID: milliseconds}}, newest
// last. An ID is a maze code, "file-" and a hash, or for best times "level-N".
const key = "maze.play";
const version = 1;
const kept = { games: 20, best: 2000 };

type Shelf = keyof typeof kept;

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isCount(value: unknown): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= 0;
}

/** Storage that is blocked or damaged reads as empty. */
function load(): Record<string, unknown> {
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(key) ?? "");
    return isRecord(stored) && isCount(stored.version) ? stored : { version };
  } catch {
    return { version };
  }
}

function get(shelf: Shelf, id: string): unknown {
  const stored = load();
  return stored.version === version && isRecord(stored[shelf]) ? stored[shelf][id] : undefined;
}

function put(shelf: Shelf, id: string, value: unknown): void {
  const stored = load();
  // What a later release wrote is left for that release.
  if (Number(stored.version) > version) return;
  const others = Object.entries(isRecord(stored[shelf]) ? stored[shelf] : {}).filter(([other]) => other !== id);
  try {
    const items = Object.fromEntries([...others.slice(1 - kept[shelf]), [id, value]]);
    localStorage.setItem(key, JSON.stringify({ ...stored, version, [shelf]: items }));
  } catch {
    // The game goes on without being saved.
  }
}

export function savedGame(id: string): Progress | undefined {
  const saved = get("games", id);
  if (!isRecord(saved)) return undefined;
  const { trail, moves, hints, milliseconds } = saved;
  const sound =
    Array.isArray(trail) && trail.every(isCount) && isCount(moves) && isCount(hints) && isCount(milliseconds);
  return sound ? { trail, moves, hints, milliseconds } : undefined;
}

export function saveGame(id: string, progress: Progress | undefined): void {
  put("games", id, progress);
}

export function bestTime(id: string): number | undefined {
  const best = get("best", id);
  return isCount(best) ? best : undefined;
}

export function recordTime(id: string, milliseconds: number): void {
  if (milliseconds < (bestTime(id) ?? Number.POSITIVE_INFINITY)) put("best", id, milliseconds);
}

export function fileId(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return `file-${(hash >>> 0).toString(36)}`;
}
