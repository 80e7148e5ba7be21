import { palette } from "../../../board/colours.js";
import type { Draft } from "../../../board/draft.js";
import { centre } from "../../../board/layout.js";
import type { Pen } from "../../../board/pen.js";
import { keyOf, stateName } from "../../../board/replay/search-scene.js";
import type { Searching } from "../../../board/replay/searching.js";
import { t } from "../../../i18n.js";
import { type Child, h } from "../../../ui/dom.js";
import { priorityWords, tieRule } from "./sentences.js";

function whyNotDeeper(searching: Searching, draft: Draft, cell: number): string {
  const last = searching.frontier[searching.frontier.length - 1];
  const [a, top] = [cell + 1, stateName(last)];
  if (searching.nextKind() === "backtrack")
    return t(
      `Not ${a}: ${top} has no new neighbour. Where does the search back up to?`,
      `${a}번이 아닙니다. ${top}번에는 새 이웃이 없습니다. 어디로 되돌아갈까요?`,
    );
  if (!draft.isOpen(last.cell, cell))
    return t(
      `Not ${a}: it is not one move from ${top}, the top of the stack.`,
      `${a}번은 스택 맨 위인 ${top}번에서 한 번에 갈 수 없습니다.`,
    );
  if (searching.shown.get(cell)?.held === last.held)
    return t(`Not ${a}: it has been found already.`, `${a}번은 이미 찾은 칸입니다.`);
  return t(
    `Not ${a}: another comes first. The order is clockwise: on squares right, down, left, up.`,
    `${a}번보다 먼저인 이웃이 있습니다. 시계 방향, 곧 사각형에서는 오른쪽, 아래, 왼쪽, 위 순서입니다.`,
  );
}

/** Why a cell is not the next one. It does not name the one that is. */
function whyNot(searching: Searching, draft: Draft, cell: number): string {
  const { frontier, shown, search } = searching;
  const node = frontier.find((each) => each.cell === cell) ?? shown.get(cell);
  const a = stateName(node ?? { cell, held: 0 });
  if (search.method === "dfs") return whyNotDeeper(searching, draft, cell);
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

/** "Which cell is next?" The first guess at each step counts, unless it lost only by a tie. */
export class Quiz {
  private readonly firstGuesses = new Map<number, boolean>();
  /** The last guess, and the steps at which its answer shows. */
  private last?: { cell: number; right: boolean; remark: string; from: number; to: number };

  /** Takes a guess, and says whether it was right. */
  guess(searching: Searching, draft: Draft, cell: number): boolean {
    const [{ position, frontier, usesHeap }, right] = [searching, cell === searching.nextCell()];
    const ties =
      usesHeap && !right && frontier.some((node) => node.cell === cell && node.priority === frontier[0].priority);
    if (!ties && !this.firstGuesses.has(position)) this.firstGuesses.set(position, right);
    const remark = right
      ? t(`Right: ${cell + 1}.`, `맞았습니다. ${cell + 1}번입니다.`)
      : whyNot(searching, draft, cell);
    const from = position + Number(right);
    this.last = { cell, right, remark, from, to: right ? Math.max(from, nextQuestion(searching, position) - 1) : from };
    return right;
  }

  private answerAt(position: number): Quiz["last"] {
    return this.last && this.last.from <= position && position <= this.last.to ? this.last : undefined;
  }

  /** The answer to the last guess or else the question, and the score. */
  words(searching: Searching): Child[] {
    const [answer, all] = [this.answerAt(searching.position), [...this.firstGuesses.values()]];
    const [right, asks] = [all.filter(Boolean).length, searching.nextCell() >= 0 && answer?.right !== false];
    return [
      answer && h("span", answer.right ? "right" : "wrong", `${answer.remark} `),
      asks && t("Which cell is next? Tap it. ", "다음은 어느 칸일까요? 칸을 누르세요. "),
      all.length > 0 &&
        h("span", "score", t(`Score: ${right} of ${all.length}`, `${all.length}문제 중 ${right}개 정답`)),
    ];
  }

  /** A ring round a right guess, and a cross on a wrong one. */
  mark(pen: Pen, position: number): void {
    const answer = this.answerAt(position);
    if (!answer) return;
    const [[x, y], { context }] = [centre(pen.layout, answer.cell), pen];
    context.beginPath();
    if (answer.right) context.arc(x, y, 0.47, 0, 2 * Math.PI);
    for (const slope of answer.right ? [] : [1, -1]) {
      for (const side of [1, -1]) {
        context.moveTo(x + 0.26 * side, y + 0.26 * side * slope);
        context.lineTo(x + 0.42 * side, y + 0.42 * side * slope);
      }
    }
    pen.stroke(answer.right ? palette.start : palette.alarm, 0.09);
  }
}

/** The first position after a given one at which there is something to guess, or else the end. */
export function nextQuestion(searching: Searching, after: number): number {
  let position = after + 1;
  while (position < searching.length && searching.nextCell(position) < 0) position++;
  return Math.min(position, searching.length);
}
