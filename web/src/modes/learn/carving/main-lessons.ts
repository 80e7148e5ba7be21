import type { WalkLook } from "../../../board/replay/looks.js";
import { t } from "../../../i18n.js";
import { cellName, join, type Lesson, sameSet } from "./lesson.js";

export const depthFirst = (): Lesson => ({
  idea: t(
    "Dig on into new cells for as long as you can, and back up only when stuck. A stack remembers the way back.",
    "갈 수 있는 데까지 새 칸으로 파고들고, 막혔을 때만 되돌아갑니다. 돌아갈 길은 스택이 기억합니다.",
  ),
  memory: t("Stack, top last", "스택 (맨 끝이 맨 위)"),
  code: t(
    "push the first cell|while the stack is not empty:|  if the top has an unvisited neighbour:|    carve to one, and push it|  otherwise pop the top",
    "첫 칸을 스택에 넣는다|스택이 빌 때까지:|  맨 위 칸 옆에 안 가 본 칸이 있으면:|    그중 하나로 뚫고 스택에 넣는다|  없으면 맨 위 칸을 꺼낸다",
  ).split("|"),
  explain({ kind, a, b }) {
    if (kind === "visit")
      return [0, t(`Begin at ${a}: it goes on the stack.`, `${a}번에서 시작합니다. 이 칸을 스택에 넣습니다.`)];
    if (kind === "carve") {
      return [
        3,
        t(
          `${b} is beside ${a} and not yet visited, so carve to it and push it.`,
          `${a}번 옆의 ${b}번은 아직 가 보지 않은 칸입니다. 벽을 뚫고 스택에 넣습니다.`,
        ),
      ];
    }
    if (kind === "backtrack") {
      return [
        4,
        t(
          `Every neighbour of ${a} is visited, so pop it and back up to ${b}.`,
          `${a}번 옆은 모두 가 본 칸입니다. 스택에서 꺼내고 ${b}번으로 되돌아갑니다.`,
        ),
      ];
    }
    return [
      4,
      t(
        `Pop ${a}. The stack is empty, so no cell can be left unvisited.`,
        `${a}번을 꺼내니 스택이 비었습니다. 이제 안 가 본 칸은 없습니다.`,
      ),
    ];
  },
});

export const kruskal = (): Lesson => ({
  idea: t(
    "Every cell begins as a set of its own. Take the walls in random order, and open those between two different sets.",
    "처음에는 칸 하나하나가 서로 다른 집합입니다. 벽을 무작위 순서로 살피면서, 서로 다른 집합 사이의 벽만 허뭅니다.",
  ),
  memory: t("Union-find forest", "유니온-파인드 숲"),
  code: t(
    "put each cell in a set of its own|for each wall, in random order:|  if its two cells are in different sets:|    open it, and join the sets|  otherwise keep it",
    "칸마다 집합을 하나씩 만든다|벽을 무작위 순서로 하나씩:|  양쪽 칸의 집합이 다르면:|    벽을 허물고 집합을 합친다|  같으면 벽을 그대로 둔다",
  ).split("|"),
  explain: (moment) => (moment.kind === "keep" ? [4, sameSet(moment)] : [3, join(moment)]),
});

export const wilson = (): Lesson => ({
  idea: t(
    "Walk at random until you meet the maze, erasing every loop, and carve what is left. No maze is favoured.",
    "미로에 닿을 때까지 무작위로 걸으며 고리가 생길 때마다 지우고, 남은 길을 뚫습니다. 어떤 미로도 더 자주 나오지 않습니다.",
  ),
  memory: t("The walk", "걷는 길"),
  code: t(
    "put one cell in the maze|for each cell outside it, start a walk:|  step to a random neighbour|  if the walk meets itself, erase the loop|  once it meets the maze, carve the walk",
    "한 칸을 미로에 넣는다|미로 밖의 칸마다 걷기를 시작한다:|  아무 옆 칸으로 한 걸음 간다|  지나온 길과 만나면 고리를 지운다|  미로에 닿으면 걸은 길을 뚫는다",
  ).split("|"),
  explain({ kind, a, b, cell, other, before }) {
    const { walk } = before.look as WalkLook;
    const to = t(`Step from ${a} to ${b}`, `${a}번에서 ${b}번으로 갑니다.`);
    if (kind === "visit")
      return [
        0,
        t(
          `${a} alone is the maze so far: walks need something to reach.`,
          `먼저 ${a}번 한 칸을 미로로 삼습니다. 걷기가 닿을 곳이 있어야 하니까요.`,
        ),
      ];
    if (kind === "launch")
      return [
        1,
        t(
          `${a} is not in the maze yet, so a new walk starts there.`,
          `${a}번은 아직 미로 밖에 있습니다. 여기서 새로 걷기 시작합니다.`,
        ),
      ];
    if (kind === "erase") {
      const loop = walk.slice(walk.indexOf(cell)).map(cellName).join("→");
      return [
        3,
        t(
          `Erase the loop ${loop}: a maze may have none. The walk goes on from ${a}.`,
          `미로에는 고리가 없어야 하므로 ${loop} 고리를 지웁니다. ${a}번에서 계속 걷습니다.`,
        ),
      ];
    }
    if (kind === "carve")
      return [
        4,
        t(
          `The walk has no loops and ends in the maze, so carve it: ${a} to ${b}.`,
          `고리 없이 미로에 닿은 길이므로, 그 길을 따라 ${a}번에서 ${b}번으로 뚫습니다.`,
        ),
      ];
    if (walk.includes(other))
      return [
        2,
        to + t(", which is on the walk already: that makes a loop.", " 이미 지나온 칸이라 고리가 생겼습니다."),
      ];
    if (before.passages[other] || other === before.maze.steps.cells[0])
      return [2, to + t(", which is in the maze: the walk is over.", " 미로에 닿았으니 걷기는 여기서 끝납니다.")];
    return [
      2,
      to + t(", chosen at random. Nothing is carved yet.", " 방향은 무작위이고, 아직 아무것도 뚫지 않습니다."),
    ];
  },
});

export const binaryTree = (): Lesson => ({
  idea: t(
    "Each cell tosses a coin and opens right or down. Every way leads to the last cell, so no loop can form, and nothing need be remembered.",
    "칸마다 동전을 던져 오른쪽이나 아래를 뚫습니다. 모든 길이 마지막 칸으로 모이므로 고리가 생길 수 없고, 기억할 것도 없습니다.",
  ),
  memory: t("No memory: only the choices so far", "지금까지의 선택 (기억할 필요 없음)"),
  code: t(
    "for each cell but the last:|  in the last column, open down|  in the last row, open right|  elsewhere toss a coin: right or down",
    "마지막 칸을 뺀 모든 칸에서:|  맨 오른쪽 열이면 아래를 뚫는다|  맨 아랫줄이면 오른쪽을 뚫는다|  아니면 동전을 던져 오른쪽이나 아래",
  ).split("|"),
  explain({ a, b, cell, other, before: { maze } }) {
    if (cell % maze.width === maze.width - 1)
      return [
        1,
        t(
          `${a} has nothing to its right, so it opens down to ${b} with no toss.`,
          `${a}번은 오른쪽에 칸이 없습니다. 동전 없이 아래 ${b}번으로 뚫습니다.`,
        ),
      ];
    if (cell >= maze.width * (maze.height - 1))
      return [
        2,
        t(
          `${a} has nothing below it, so it opens right to ${b} with no toss.`,
          `${a}번은 아래에 칸이 없습니다. 동전 없이 오른쪽 ${b}번으로 뚫습니다.`,
        ),
      ];
    if (other === cell + 1)
      return [
        3,
        t(
          `The coin for ${a} shows heads, so it opens right to ${b}.`,
          `${a}번의 동전은 앞면입니다. 오른쪽 ${b}번으로 뚫습니다.`,
        ),
      ];
    return [
      3,
      t(
        `The coin for ${a} shows tails, so it opens down to ${b}.`,
        `${a}번의 동전은 뒷면입니다. 아래 ${b}번으로 뚫습니다.`,
      ),
    ];
  },
});
