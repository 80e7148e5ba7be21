import { number, t } from "../i18n.js";
import { type Fault, type FaultKind, markNames } from "../sandbox/protocol.js";
import type { Findings } from "./judge.js";

function causeOf({ kind, detail }: Fault): string {
  const causes: Record<FaultKind, [en: string, ko: string]> = {
    syntax: [detail, `문법이 맞지 않습니다 (${detail})`],
    thrown: [detail, `오류가 났습니다 (${detail})`],
    steps: [
      "It took far more steps than any maze needs, and was stopped. Is a loop endless?",
      "미로 하나에 필요한 것보다 훨씬 많은 단계를 밟아 멈췄습니다. 끝나지 않는 반복이 있나요?",
    ],
    time: [
      "It ran for too long, and was stopped. Is a loop endless?",
      "너무 오래 걸려 멈췄습니다. 끝나지 않는 반복이 있나요?",
    ],
    "no-function": [
      "The code needs a function* carve(maze) or a function* solve(maze).",
      "function* carve(maze)나 function* solve(maze)가 있어야 합니다.",
    ],
    "two-functions": [
      "The code has both carve and solve: keep one.",
      "carve와 solve가 모두 있습니다. 하나만 남기세요.",
    ],
    async: ["Leave out “async”: use yield to end a step.", "“async”는 빼세요. 한 단계는 yield로 끝냅니다."],
    cell: [
      `${detail} was given something that is no cell. Cells are the numbers in maze.cells.`,
      `${detail}: 칸이 아닌 값을 받았습니다. 칸은 maze.cells에 든 수입니다.`,
    ],
    neighbours: [
      `${detail}: those cells are not neighbours, so no wall stands between them.`,
      `${detail}: 두 칸은 이웃이 아니라서 사이에 벽이 없습니다.`,
    ],
    mark: [
      `${detail}: a mark is a whole number from 0, or one of ${markNames.join(", ")}.`,
      `${detail}: 표시는 0 이상의 정수이거나 ${markNames.join(", ")} 중 하나입니다.`,
    ],
    random: [`${detail}: give a whole number above 0.`, `${detail}: 1 이상의 정수를 주세요.`],
    list: [`${detail}: give a list with something in it.`, `${detail}: 비어 있지 않은 목록을 주세요.`],
    "solver-opens": [
      `${detail}: a solver cannot open walls. maze.links gives the ways that are open.`,
      `${detail}: 길을 찾을 때는 벽을 열 수 없습니다. 열린 길은 maze.links가 알려 줍니다.`,
    ],
    garbled: [
      "What the code sent back is no run on this board.",
      "코드가 돌려보낸 것은 이 판에서의 실행 결과가 아닙니다.",
    ],
  };
  return t(...causes[Object.hasOwn(causes, kind) ? kind : "garbled"]);
}

/** The slips that beginners make most, by what they look like. */
function hintFor({ kind, detail }: Fault): string {
  if (kind === "syntax" && /reserved|yield/.test(detail)) {
    return t(
      " A yield must stand directly in a function*: check the *, and use for…of in place of forEach.",
      " yield는 function* 안에 바로 써야 합니다. *를 확인하고, forEach 대신 for…of를 쓰세요.",
    );
  }
  const fromKeys = t(" It is a text, as for…in gives: use for…of.", " for…in은 글자를 돌려주니 for…of를 쓰세요.");
  return kind === "cell" && /"\d+"/.test(detail) ? fromKeys : "";
}

export function faultWords(fault: Fault): string {
  const [line, hint] = [t(`Line ${fault.line}: `, `${fault.line}번째 줄: `), hintFor(fault)];
  return (
    (fault.line > 0 ? line : "") +
    causeOf(fault) +
    (hint && fault.kind === "syntax" && !causeOf(fault).endsWith(".") ? "." : "") +
    hint
  );
}

export function cellList(cells: number[]): string {
  const most = 12;
  const rest = cells.length - most;
  return cells.slice(0, most).join(", ") + (rest > 0 ? t(` and ${number(rest)} more`, ` 외 ${number(rest)}칸`) : "");
}

/** Says in short why a maze is not perfect. */
export function flawWords({ loops, unreached: { length } }: Findings): string {
  const flaws = [
    loops && t(loops === 1 ? "1 loop" : `${number(loops)} loops`, `순환 ${number(loops)}개`),
    length &&
      t(`${number(length)} ${length === 1 ? "cell" : "cells"} never reached`, `닿지 못한 칸 ${number(length)}개`),
  ];
  return flaws.filter(Boolean).join(", ");
}

export const notRunWords = (): string =>
  t("This code has not run. Read it, then press Run.", "아직 실행하지 않은 코드입니다. 읽어 본 뒤 실행을 누르세요.");
