import { exists } from "../../../board/layout.js";
import type { Carving } from "../../../board/replay/carving.js";
import type { SetsLook } from "../../../board/replay/looks.js";
import type { Step } from "../../../engine/schema.js";
import type { Maze } from "../../../engine/types.js";
import { t } from "../../../i18n.js";

/** Cells are called 1, 2, 3… in reading order, and sets A, B, C… after the cell at their root. */
export const cellName = (cell: number): string => String(cell + 1);

export function setName(root: number): string {
  return (root >= 26 ? setName(Math.floor(root / 26) - 1) : "") + String.fromCharCode(65 + (root % 26));
}

export function cellsOf({ layout }: Maze): number[] {
  return Array.from({ length: layout.count }, (_, cell) => cell).filter((cell) => exists(layout, cell));
}

/** A sentence, and the line of pseudocode (from 0) that it belongs to. */
export type Remark = [line: number, sentence: string];

/** What a sentence can draw on: the step, and the board just before it. */
export interface Moment extends Step {
  a: string;
  b: string;
  before: Carving;
}

export interface Lesson {
  idea: string;
  memory: string;
  code: string[];
  explain(moment: Moment): Remark;
}

export function setNames({ before, cell, other }: Moment): [string, string] {
  const { root } = before.look as SetsLook;
  return [setName(root[cell]), setName(root[other])];
}

export function sameSet(moment: Moment): string {
  const [{ a, b }, [set]] = [moment, setNames(moment)];
  return t(
    `${a} and ${b} are already in set ${set}: this wall would close a loop, so it stays.`,
    `${a}번과 ${b}번은 이미 같은 집합 ${set}에 있습니다. 이 벽을 허물면 고리가 생기므로 그대로 둡니다.`,
  );
}

/** It names only the set that stays, since the other's letter has left the board by the time this is read. */
export function join({ a, b, cell, other, before }: Moment): string {
  const set = setName((before.look as SetsLook).survivor(cell, other));
  return t(
    `${a} and ${b} were in different sets, with no way between them, so the wall opens. Both are now in set ${set}.`,
    `${a}번과 ${b}번은 서로 다른 집합이라 이어진 길이 없었습니다. 벽을 허물어 이제 둘 다 집합 ${set}에 있습니다.`,
  );
}
