import { embedded } from "../../address/embedding.js";
import type { Point } from "../../board/layout.js";
import type { Progress } from "../../game/game.js";
import { mostStars } from "./stages.js";
import type { SavedWalk } from "./walk.js";

// docs/play.md has the format. Sections and fields have only been added to version 1, and entries stand newest last.
const key = "maze.play";
const version = 1;
/** Wins only tell other tabs that a game is over, so a few are enough. */
const winsKept = 3;

type Section = "games" | "best" | "walks" | "wins" | "stars";
type Stored = Record<string, unknown>;

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isCount(value: unknown): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= 0;
}

/** Storage that is blocked or damaged reads as empty, and so does any to an embedded view. */
function load(): Stored {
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

const entriesOf = (stored: Stored, section: Section): [string, unknown][] =>
  Object.entries(isRecord(stored[section]) ? stored[section] : {});

/** What is stored, less the game or walk with the fewest moves, the oldest first. It spares the one in play. */
function lessLeastPlayed(stored: Stored, spared?: string): Stored | undefined {
  const movesOf = (game: unknown): number => (isRecord(game) && isCount(game.moves) ? game.moves : 0);
  const [least] = (["games", "walks"] as const)
    .flatMap((section) => entriesOf(stored, section).map(([id, game]) => ({ section, id, moves: movesOf(game) })))
    .filter(({ id }) => id !== spared)
    .sort((a, b) => a.moves - b.moves);
  const others = least && entriesOf(stored, least.section).filter(([id]) => id !== least.id);
  return others && { ...stored, [least.section]: Object.fromEntries(others) };
}

/** Nothing is dropped until the browser has no more room, and then only if that makes enough. */
function update(change: (stored: Stored) => Stored, spared?: string): void {
  const stored = load();
  // What a later release wrote is left for that release.
  if (embedded || Number(stored.version) > version) return;
  for (let next: Stored | undefined = { ...stored, version, ...change(stored) }; next; ) {
    try {
      localStorage.setItem(key, JSON.stringify(next));
      return;
    } catch (error) {
      // Where storage is blocked, the game goes on without being saved.
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      next = isFull ? lessLeastPlayed(next, spared) : undefined;
    }
  }
}

/** With no value it erases the entry. */
function put(section: Section, id: string, value?: unknown): void {
  update((stored) => {
    const entries = entriesOf(stored, section).filter(([other]) => other !== id);
    if (value !== undefined) entries.push([id, value]);
    return { [section]: Object.fromEntries(section === "wins" ? entries.slice(-winsKept) : entries) };
  }, id);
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
  const all = stored.version === version ? entriesOf(stored, section).reverse() : [];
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
