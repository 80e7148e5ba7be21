import { embedded } from "../../address/embedding.js";
import type { Point } from "../../board/layout.js";
import type { Progress } from "../../game/game.js";
import { mostStars } from "./stages.js";
import type { SavedWalk } from "./walk.js";

// docs/play.md has the format. Sections and fields have only been added to version 1, and entries stand newest last.
const key = "maze.play";
const version = 1;
const kept = { games: 20, best: 2000, walks: 20, wins: 3, stars: Number.POSITIVE_INFINITY };

type Section = keyof typeof kept;

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isCount(value: unknown): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= 0;
}

/** Storage that is blocked or damaged reads as empty, and so does any to an embedded view. */
function load(): Record<string, unknown> {
  if (embedded) return { version };
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(key) ?? "");
    return isRecord(stored) && isCount(stored.version) ? stored : { version };
  } catch {
    return { version };
  }
}

function get(section: Section, id: string): unknown {
  const stored = load();
  return stored.version === version && isRecord(stored[section]) ? stored[section][id] : undefined;
}

function update(change: (stored: Record<string, unknown>) => object): void {
  const stored = load();
  // What a later release wrote is left for that release.
  if (embedded || Number(stored.version) > version) return;
  try {
    localStorage.setItem(key, JSON.stringify({ ...stored, version, ...change(stored) }));
  } catch {
    // The game goes on without being saved.
  }
}

/** What it would cost the player to lose an entry: the moves of a game or a walk, and of best times a level's. */
function worth([id, value]: [string, unknown]): number {
  return isRecord(value) && isCount(value.moves) ? value.moves : Number(id.startsWith("level-"));
}

/** With no value it erases the entry. A full section drops the others of least worth, the oldest first. */
function put(section: Section, id: string, value?: unknown): void {
  update((stored) => {
    const others = Object.entries(isRecord(stored[section]) ? stored[section] : {}).filter(([other]) => other !== id);
    const added = value === undefined ? [] : [[id, value]];
    const excess = Math.max(others.length + added.length - kept[section], 0);
    const dropped = others.toSorted((a, b) => worth(a) - worth(b)).slice(0, excess);
    return { [section]: Object.fromEntries([...others.filter((entry) => !dropped.includes(entry)), ...added]) };
  });
}

export interface Saved extends Progress {
  /** The query that opens the game as it was played. */
  link?: string;
}

function asSaved(saved: unknown): Saved | undefined {
  if (!isRecord(saved)) return undefined;
  const { trail, moves, hints, milliseconds, link, held, explored } = saved;
  const sound =
    Array.isArray(trail) && trail.every(isCount) && isCount(moves) && isCount(hints) && isCount(milliseconds);
  if (!sound) return undefined;
  return {
    trail,
    moves,
    hints,
    milliseconds,
    link: typeof link === "string" ? link : undefined,
    held: isCount(held) ? held : undefined,
    explored: Array.isArray(explored) ? explored.filter(isPair).filter((cells) => cells.every(isCount)) : undefined,
  };
}

/** The valid entries of a section. The newest comes first. */
function list<T>(section: Section, read: (value: unknown) => T | undefined): [id: string, T][] {
  const stored = load();
  const all = stored.version === version && isRecord(stored[section]) ? Object.entries(stored[section]).reverse() : [];
  return all.flatMap(([id, value]): [string, T][] => {
    const sound = read(value);
    return sound ? [[id, sound]] : [];
  });
}

export const savedGames = (): [id: string, game: Saved][] => list("games", asSaved);

function isPair(value: unknown): value is Point {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isSafeInteger);
}

function asWalk(saved: unknown): SavedWalk | undefined {
  if (!isRecord(saved)) return undefined;
  const { world, start, place, back, moves, farthest } = saved;
  const sound = typeof world === "string" && isPair(start) && isPair(place) && isCount(moves) && isCount(farthest);
  return sound && typeof back === "string" && /^[RDLU]*$/.test(back)
    ? { world, start, place, back, moves, farthest }
    : undefined;
}

export const savedWalks = (): [id: string, walk: SavedWalk][] => list("walks", asWalk);

/** One saved game or walk, which other tabs may be playing too. */
export class SaveSlot<T extends { moves: number }> {
  private seen?: T;

  private constructor(
    private readonly section: Section,
    readonly id: string,
    private readonly parse: (value: unknown) => T | undefined,
  ) {}

  static ofGame(id: string): SaveSlot<Saved> {
    return new SaveSlot("games", id, asSaved);
  }

  /** A game's last win, which tells the other tabs that it is over. */
  static ofWin(id: string): SaveSlot<Saved> {
    return new SaveSlot("wins", id, asSaved);
  }

  static ofWalk(id: string): SaveSlot<SavedWalk> {
    return new SaveSlot("walks", id, asWalk);
  }

  private stored(): T | undefined {
    return this.parse(get(this.section, this.id));
  }

  read(): T | undefined {
    this.seen = this.stored();
    return this.seen;
  }

  /** What another tab has saved since this one last looked, if anything. */
  newer(): T | undefined {
    const now = this.stored();
    return JSON.stringify(now) === JSON.stringify(this.seen) ? undefined : now;
  }

  /** It leaves another tab's game alone, unless this one has got further. */
  save(game: T): void {
    const now = this.stored();
    const untouched = JSON.stringify(now) === JSON.stringify(this.seen);
    if (!untouched && game.moves <= Math.max(now?.moves ?? 0, this.seen?.moves ?? 0)) return;
    put(this.section, this.id, game);
    this.read();
  }

  erase(): void {
    put(this.section, this.id);
    this.read();
  }
}

export function lastLevel(): number | undefined {
  const stored = load();
  return stored.version === version && isCount(stored.level) ? stored.level : undefined;
}

export function rememberLevel(level: number): void {
  update(() => ({ level }));
}

export function bestTime(id: string): number | undefined {
  const best = get("best", id);
  // A maze of one move takes no time, and version 1 has let that stand for its level.
  return isCount(best) && (best > 0 || !id.startsWith("level-")) ? best : undefined;
}

export function recordTime(id: string, milliseconds: number): void {
  if (milliseconds < (bestTime(id) ?? Number.POSITIVE_INFINITY)) put("best", id, milliseconds);
}

export function starsOf(stage: number): number {
  const stars = get("stars", String(stage));
  return isCount(stars) ? Math.min(stars, mostStars) : 0;
}

export function recordStars(stage: number, stars: number): void {
  if (stars > starsOf(stage)) put("stars", String(stage), stars);
}

/** An ID that is the same for the same text. */
export function hashId(kind: "file" | "walk", text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return `${kind}-${(hash >>> 0).toString(36)}`;
}
