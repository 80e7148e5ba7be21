import type { ActiveLook, RoomsLook } from "../../../board/replay/looks.js";
import { t } from "../../../i18n.js";
import { join, type Lesson, sameSet, setNames } from "./lesson.js";

export const prim = (): Lesson => ({
  idea: t(
    "Grow outwards from one cell, each time taking a random cell from the frontier.",
    "한 칸에서 시작해, 가장자리 칸을 무작위로 하나씩 붙이며 넓혀 갑니다.",
  ),
  memory: t("Frontier", "가장자리 칸"),
  code: t(
    "put one cell in the maze|repeat:|  add its new neighbours to the frontier|  take a random frontier cell, and join it",
    "한 칸을 미로에 넣는다|반복한다:|  새 이웃 칸을 가장자리에 넣는다|  가장자리에서 하나를 뽑아 미로에 잇는다",
  ).split("|"),
  explain({ kind, a, b }) {
    if (kind === "visit") return [0, t(`Begin with ${a}, chosen at random.`, `무작위로 고른 ${a}번에서 시작합니다.`)];
    if (kind === "frontier")
      return [
        2,
        t(
          `${a} is beside ${b} and outside the maze, so it joins the frontier.`,
          `${a}번은 ${b}번 옆에 있고 아직 미로 밖이므로 가장자리에 넣습니다.`,
        ),
      ];
    return [
      3,
      t(
        `${b} is drawn from the frontier, and joined to its neighbour ${a} in the maze.`,
        `가장자리에서 ${b}번을 뽑았습니다. 미로 안의 이웃인 ${a}번과 잇습니다.`,
      ),
    ];
  },
});

export const eller = (): Lesson => ({
  idea: t(
    "Finish one row at a time, remembering only which of its cells are connected.",
    "한 줄씩 완성해 갑니다. 그 줄에서 어느 칸끼리 이어져 있는지만 기억합니다.",
  ),
  memory: t("The sets of this row", "이 줄의 집합"),
  code: t(
    "for each row:|  join some neighbours from different sets|  open down at least once from each set|in the last row, join all the sets",
    "줄마다:|  집합이 다른 옆 칸끼리 무작위로 잇는다|  집합마다 한 곳 이상 아래로 뚫는다|마지막 줄에서는 모든 집합을 잇는다",
  ).split("|"),
  explain(moment) {
    const [{ kind, a, b, cell, other, before }, [first, second]] = [moment, setNames(moment)];
    const { width, height } = before.maze;
    if (other === cell + width) {
      return kind === "carve"
        ? [
            2,
            t(
              `${a} opens down to ${b}, so that set ${first} lives on in the next row.`,
              `집합 ${first}의 길이 다음 줄로 이어지도록 ${a}번에서 아래 ${b}번으로 뚫습니다.`,
            ),
          ]
        : [
            2,
            t(
              `Set ${first} can go down elsewhere, so the wall under ${a} stays.`,
              `집합 ${first}에는 내려갈 다른 칸이 있으므로 ${a}번 아래 벽은 그대로 둡니다.`,
            ),
          ];
    }
    const line = cell >= width * (height - 1) ? 3 : 1;
    if (kind === "carve") return [line, join(moment)];
    return [
      line,
      first === second
        ? sameSet(moment)
        : t(
            `${a} and ${b} could be joined, but chance keeps this wall.`,
            `${a}번과 ${b}번은 이어도 되지만, 이번에는 운에 따라 벽을 그대로 둡니다.`,
          ),
    ];
  },
});

export const sidewinder = (): Lesson => ({
  idea: t(
    "Dig runs to the right. When a coin ends a run, one of its cells opens upwards.",
    "오른쪽으로 구간을 파 나가다가, 동전이 뒷면이면 구간을 끝내고 그중 한 칸에서 위로 뚫습니다.",
  ),
  memory: t("The run", "지금 구간"),
  code: t(
    "begin a run|  on heads, or in the top row, carve right|  otherwise open one of its cells upwards",
    "구간을 시작한다|  앞면이거나 맨 윗줄이면 오른쪽으로 뚫는다|  아니면 구간의 한 칸에서 위로 뚫는다",
  ).split("|"),
  explain({ kind, a, b, cell, other, before }) {
    if (kind === "visit") return [0, t(`A new run begins at ${a}.`, `${a}번에서 새 구간을 시작합니다.`)];
    if (other < cell)
      return [
        2,
        t(
          `The run ends. It needs one way up, and ${a} is drawn to open to ${b}.`,
          `구간이 끝났습니다. 위로 가는 길이 하나 필요하므로, 뽑힌 ${a}번에서 ${b}번으로 뚫습니다.`,
        ),
      ];
    if (cell < before.maze.width)
      return [
        1,
        t(
          `The top row has no way up, so the run goes on to ${b}.`,
          `맨 윗줄은 위로 갈 수 없으므로 ${b}번으로 구간을 잇습니다.`,
        ),
      ];
    return [
      1,
      t(
        `The coin shows heads, so the run goes on from ${a} to ${b}.`,
        `동전이 앞면이므로 ${a}번에서 ${b}번으로 구간을 잇습니다.`,
      ),
    ];
  },
});

export const huntAndKill = (): Lesson => ({
  idea: t(
    "Dig like depth-first, but with no stack: when stuck, hunt along the rows for a place to go on.",
    "깊이 우선처럼 파되 스택은 쓰지 않습니다. 막히면 줄을 훑어 다시 팔 곳을 찾습니다.",
  ),
  memory: t("Dug since the last hunt", "새로 시작한 뒤에 판 칸"),
  code: t(
    "begin at a random cell|while there is an unvisited neighbour, carve to one|when stuck, hunt for a cell that has one",
    "아무 칸에서 시작한다|안 가 본 옆 칸이 있는 동안 그리로 뚫는다|막히면 그런 칸이 남은 곳을 찾는다",
  ).split("|"),
  explain({ kind, a, b }) {
    if (kind === "visit") return [0, t(`Begin at ${a}, chosen at random.`, `무작위로 고른 ${a}번에서 시작합니다.`)];
    if (kind === "hunt")
      return [
        2,
        t(
          `The head is stuck. The hunt finds ${a}, which still has an unvisited neighbour.`,
          `더 갈 곳이 없습니다. 줄을 훑어, 안 가 본 옆 칸이 남은 ${a}번을 찾았습니다.`,
        ),
      ];
    return [
      1,
      t(
        `${b} is beside ${a} and not yet visited, so carve to it.`,
        `${a}번 옆의 ${b}번은 아직 가 보지 않은 칸이므로 벽을 뚫습니다.`,
      ),
    ];
  },
});

export const aldousBroder = (): Lesson => ({
  idea: t(
    "Wander at random, and carve whenever you enter a cell for the first time. It is fair, and slow to find the last cells.",
    "무작위로 돌아다니다가 처음 들어가는 칸에서만 벽을 뚫습니다. 공평하지만 마지막 칸들을 찾는 데 오래 걸립니다.",
  ),
  memory: t("Cells not yet found", "아직 못 찾은 칸"),
  code: t(
    "begin at one cell|until all are visited, step to a random neighbour:|  if it is new, carve the way in|  otherwise only walk",
    "한 칸에서 시작한다|모두 가 볼 때까지 아무 옆 칸으로 간다:|  처음 가는 칸이면 벽을 뚫는다|  가 본 칸이면 그냥 지나간다",
  ).split("|"),
  explain({ kind, a, b }) {
    if (kind === "visit") return [0, t(`Begin at ${a}.`, `${a}번에서 시작합니다.`)];
    if (kind === "carve")
      return [
        2,
        t(
          `${b} is entered for the first time, so the wall from ${a} opens.`,
          `${b}번에는 처음 들어가므로 ${a}번과의 벽을 뚫습니다.`,
        ),
      ];
    return [
      3,
      t(
        `${b} is in the maze already, so the step from ${a} carves nothing.`,
        `${b}번은 이미 미로 안입니다. ${a}번에서 건너가기만 하고 뚫지는 않습니다.`,
      ),
    ];
  },
});

export const division = (): Lesson => ({
  idea: t(
    "Begin with one room. Cut it with a wall that has one door, and do the same to each half.",
    "큰 방 하나에서 시작합니다. 문이 하나 있는 벽으로 방을 나누고, 나뉜 방도 똑같이 나눕니다.",
  ),
  memory: t("Rooms still to finish", "아직 남은 방"),
  code: t(
    "begin with one room|cut a room in two with a wall|  leave one door in that wall|a room one cell wide is a corridor",
    "방 하나에서 시작한다|벽을 세워 방을 둘로 나눈다|  그 벽에 문을 하나 낸다|폭이 한 칸인 방은 복도가 된다",
  ).split("|"),
  explain({ kind, a, b, cell, other, before }) {
    const { room } = before.look as RoomsLook;
    if (before.position === 0) return [0, t("The whole board is one room.", "판 전체가 방 하나입니다.")];
    if (kind === "divide")
      return [
        1,
        t(
          `The room is too wide for a corridor, so a wall cuts off the part from ${a} to ${b}.`,
          `복도가 되기에는 넓은 방입니다. 벽을 세워 ${a}번부터 ${b}번까지를 떼어 냅니다.`,
        ),
      ];
    if (room[cell] !== room[other])
      return [
        2,
        t(
          `One door, between ${a} and ${b}, joins the halves. A second would make a loop.`,
          `${a}번과 ${b}번 사이에 문을 하나 냅니다. 둘을 내면 고리가 생깁니다.`,
        ),
      ];
    return [
      3,
      t(
        `This room is too narrow to cut, so ${a} to ${b} stays open as a corridor.`,
        `더 나눌 수 없는 좁은 방이므로 ${a}번과 ${b}번 사이는 복도로 남습니다.`,
      ),
    ];
  },
});

export const growingTree = (): Lesson => ({
  idea: t(
    "Keep a list of cells to dig from. Taking the newest makes corridors, and taking any makes branches.",
    "더 팔 수 있는 칸을 목록에 둡니다. 가장 최근 칸을 고르면 복도가, 아무 칸이나 고르면 갈래가 생깁니다.",
  ),
  memory: t("Active cells, newest last", "후보 칸 (맨 끝이 가장 최근 칸)"),
  code: t(
    "put one cell on the list|take the newest cell, or a random one:|  if it has an unvisited neighbour, carve and list it|  otherwise strike it off",
    "한 칸을 목록에 넣는다|가장 최근 칸이나 아무 칸을 고른다:|  안 가 본 옆 칸이 있으면 뚫고 목록에 넣는다|  없으면 목록에서 뺀다",
  ).split("|"),
  explain({ kind, a, b, cell, before }) {
    const newest = [...(before.look as ActiveLook).active].pop() === cell;
    const taken = newest
      ? t(`Take the newest, ${a}.`, `가장 최근 칸인 ${a}번을 고릅니다.`)
      : t(`Take ${a} at random.`, `무작위로 ${a}번을 고릅니다.`);
    if (kind === "visit") return [0, t(`Begin with ${a} on the list.`, `${a}번을 목록에 넣고 시작합니다.`)];
    if (kind === "carve")
      return [
        2,
        taken + t(` Its neighbour ${b} is unvisited, so carve to it.`, ` 옆의 ${b}번은 안 가 본 칸이므로 뚫습니다.`),
      ];
    return [
      3,
      taken +
        t(" It has no unvisited neighbour, so it leaves the list.", " 안 가 본 옆 칸이 없으므로 목록에서 뺍니다."),
    ];
  },
});
