import { keyOf, stateName } from "../../../board/replay/search-scene.js";
import type { Searching } from "../../../board/replay/searching.js";
import { t } from "../../../i18n.js";
import { priorityWords, tieRule } from "./sentences.js";

/** Why a cell is not the next one. It does not name the one that is. */
function whyNot(searching: Searching, cell: number): string {
  const { frontier, shown, search } = searching;
  const node = frontier.find((each) => each.cell === cell) ?? shown.get(cell);
  const a = stateName(node ?? { cell, held: 0 });
  if (search.method === "dfs") {
    const top = stateName(frontier[frontier.length - 1]);
    return t(
      `Not ${a}. From ${top} it takes the first new neighbour, clockwise (on squares: right, down, left, up), or else backs up.`,
      `${a}번이 아닙니다. ${top}번에서 시계 방향(사각형은 오른쪽, 아래, 왼쪽, 위)으로 첫 새 이웃을 고르고, 없으면 되돌아갑니다.`,
    );
  }
  if (!node)
    return t(
      `Not ${a}: it has not been found yet. Choose an open cell.`,
      `${a}번은 아직 찾지 못한 칸입니다. 열린 칸을 고르세요.`,
    );
  if (node.closed)
    return t(
      `Not ${a}: it is closed already. Choose an open cell.`,
      `${a}번은 이미 닫힌 칸입니다. 열린 칸을 고르세요.`,
    );
  if (!searching.usesHeap)
    return t(`Not ${a}: another cell has waited longer.`, `${a}번보다 오래 기다린 칸이 있습니다.`);
  const [[next], key, value] = [frontier, keyOf(search.method), priorityWords(search.method, node)];
  return next.priority < node.priority
    ? t(
        `Not ${a}: its ${key} is ${value}, and another cell's is smaller.`,
        `${a}번의 ${key} 값(${value})보다 작은 칸이 있습니다.`,
      )
    : t(
        `Nearly: ${a} ties for the smallest ${key}, but a tie goes to ${tieRule(next, node)}.`,
        `아깝습니다. ${a}번도 ${key} 값이 가장 작지만, 같을 때는 ${tieRule(next, node)} 쪽이 먼저입니다.`,
      );
}

/** "Which cell is next?" Only the first guess at each step counts. */
export class Quiz {
  private readonly firstGuesses = new Map<number, boolean>();
  /** The answer to the last guess, which holds from that step up to the next question. */
  private last = { from: -1, to: -1, remark: "" };

  /** Takes a guess, and says whether it was right. */
  guess(searching: Searching, cell: number): boolean {
    const [{ position }, right] = [searching, cell === searching.nextCell()];
    if (!this.firstGuesses.has(position)) this.firstGuesses.set(position, right);
    this.last = right
      ? {
          from: position + 1,
          to: nextQuestion(searching, position),
          remark: t(`Right: ${cell + 1}.`, `맞았습니다. ${cell + 1}번입니다.`),
        }
      : { from: position, to: position, remark: whyNot(searching, cell) };
    return right;
  }

  /** The answer to the last guess, the question and the score. */
  words(searching: Searching): string {
    const [{ position }, { from, to, remark }, all] = [searching, this.last, [...this.firstGuesses.values()]];
    const right = all.filter(Boolean).length;
    return [
      from <= position && position <= to && remark,
      searching.nextCell() >= 0 && t("Which cell is next? Tap it.", "다음은 어느 칸일까요? 칸을 누르세요."),
      all.length > 0 && t(`Score: ${right} of ${all.length}.`, `${all.length}문제 중 ${right}개 정답.`),
    ]
      .filter(Boolean)
      .join(" ");
  }
}

/** The first position after a given one at which there is something to guess, or else the end. */
export function nextQuestion(searching: Searching, after: number): number {
  let position = after + 1;
  while (position < searching.length && searching.nextCell(position) < 0) position++;
  return Math.min(position, searching.length);
}
