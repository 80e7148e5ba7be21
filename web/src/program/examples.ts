import { t } from "../i18n.js";

/** An algorithm, with its key step or whatever stands in its place. */
type Template = (keyStep: string) => string;

const depthFirst: Template = (keyStep) => `function* carve(maze) {
  const visited = new Set([maze.start]);
  const stack = [maze.start];
  while (stack.length > 0) {
    const cell = stack.at(-1);
    maze.mark(cell, "mint");
    yield cell;
    const fresh = maze.neighbours(cell)
      .filter((next) => !visited.has(next));
    if (fresh.length > 0) {
${keyStep}
    }
    // ${t("A dead end: back up.", "막다른 곳이면 되돌아갑니다.")}
    maze.mark(cell);
    stack.pop();
  }
}
`;

const kruskal: Template = (keyStep) => `function* carve(maze) {
  // ${t("Each cell begins as a set of its own.", "처음에는 칸마다 따로 한 집합입니다.")}
  const setOf = [];
  const walls = [];
  for (const cell of maze.cells) {
    setOf[cell] = [cell];
    for (const next of maze.neighbours(cell))
      if (cell < next) walls.push([cell, next]);
  }
  for (const [a, b] of maze.shuffle(walls)) {
    let [big, small] = [setOf[a], setOf[b]];
    if (big.length < small.length)
      [big, small] = [small, big];
${keyStep}
    yield a;
  }
}
`;

const wilson = (
  keyStep: string,
  choice = "      const next = maze.pick(maze.neighbours(cell));",
): string => `function* carve(maze) {
  const inMaze = new Set([maze.goal]);
  for (const first of maze.cells) {
    const walk = [first];
    while (!inMaze.has(walk.at(-1))) {
      const cell = walk.at(-1);
      maze.mark(cell, "pink");
      yield cell;
${choice}
${keyStep}
      walk.push(next);
    }
    for (let i = walk.length - 2; i >= 0; i--) {
      maze.open(walk[i], walk[i + 1]);
      inMaze.add(walk[i]);
      maze.mark(walk[i]);
      yield walk[i];
    }
  }
}
`;

const breadthFirst: Template = (keyStep) => `function* solve(maze) {
  const cameFrom = new Map([[maze.start, null]]);
  const queue = [maze.start];
  while (queue.length > 0) {
    const cell = queue.shift();
    maze.mark(cell, "blue");
    if (cell === maze.goal) {
      const route = [];
      for (let c = cell; c !== null; c = cameFrom.get(c))
        route.unshift(c);
      return route;
    }
    for (const next of maze.links(cell)) {
${keyStep}
    }
    yield cell;
  }
}
`;

const dig = (): string => `      // ${t("Dig on to a fresh neighbour.", "새 이웃 칸으로 파고 나갑니다.")}
      const next = maze.pick(fresh);
      maze.open(cell, next);
      visited.add(next);
      stack.push(next);
      continue;`;

const join = (moved: string): string => `    // ${t("Join two different sets.", "서로 다른 두 집합을 합칩니다.")}
    if (big !== small) {
      maze.open(a, b);
      for (const cell of ${moved}) {
        setOf[cell] = big;
        big.push(cell);
        maze.mark(cell, big[0]);
      }
      maze.mark(big[0], big[0]);
    }`;

const erase = (): string => `      // ${t("Erase the loop, if it has made one.", "고리가 생겼으면 지웁니다.")}
      const seen = walk.indexOf(next);
      if (seen >= 0)
        for (const c of walk.splice(seen)) maze.mark(c);`;

const enqueue = (): string => `      // ${t("Queue each cell once.", "칸마다 한 번만 큐에 넣습니다.")}
      if (!cameFrom.has(next)) {
        cameFrom.set(next, cell);
        queue.push(next);
        maze.mark(next, "orange");
      }`;

const avoidLoops =
  (): string => `      // ${t("A shortcut: a second try saves some loops.", "꼼수: 고리가 될 것 같으면 한 번 더 뽑습니다.")}
      let next = maze.pick(maze.neighbours(cell));
      if (walk.includes(next))
        next = maze.pick(maze.neighbours(cell));`;

const gap = (indent: number, en: string, ko: string): string =>
  `${t(`TODO: ${en}`, `할 일: ${ko}`)}\n`
    .split("\n")
    .map((line) => " ".repeat(indent) + (line && `// ${line}`))
    .join("\n");

const empty =
  (): string => `// ${t("The calls are listed at the foot of the page.", "쓸 수 있는 함수는 페이지 맨 아래에 있습니다.")}
function* carve(maze) {
  const next = maze.pick(maze.neighbours(maze.start));
  maze.open(maze.start, next);
  yield next;
}
`;

export const firstExample = (): string => depthFirst(dig());

export interface Example {
  id: string;
  title: string;
  source: string;
}

/** The examples, under their headings. */
export function examples(): [heading: string, examples: Example[]][] {
  const names = [
    t("Depth-first", "깊이 우선"),
    t("Kruskal", "크루스칼"),
    t("Wilson", "윌슨"),
    t("Breadth-first solver", "너비 우선 탐색"),
  ];
  const ids = ["dfs", "kruskal", "wilson", "bfs"];
  const whole = [firstExample(), kruskal(join("small")), wilson(erase()), breadthFirst(enqueue())];
  const gapped = [
    depthFirst(
      gap(
        6,
        "pick one of the fresh cells, open the wall\nto it, remember it as visited, put it on the\nstack, and continue the loop.",
        "fresh에서 한 칸을 골라 벽을 열고,\nvisited와 stack에 넣은 뒤\ncontinue로 반복을 이어 가세요.",
      ),
    ),
    kruskal(
      gap(
        4,
        "if the two sets differ, open the wall, and\nmove each cell of small to big, also in setOf.",
        "두 집합이 다르면 벽을 열고,\nsmall의 칸을 모두 big으로 옮기세요 (setOf도).",
      ),
    ),
    wilson(
      gap(
        6,
        "if next is on the walk already, cut the\nwalk back to just before it.",
        "next가 이미 walk에 있으면\n그 바로 앞까지만 남기고 잘라 내세요.",
      ),
    ),
    breadthFirst(
      gap(
        6,
        "if next has not been found yet, note where\nit came from, and put it in the queue.",
        "next를 처음 찾았다면 어디서 왔는지\ncameFrom에 적고 queue에 넣으세요.",
      ),
    ),
  ];
  return [
    [t("Working", "완성된 코드"), whole.map((source, i) => ({ id: ids[i], title: names[i], source }))],
    [
      t("Write the key step", "핵심 단계 채우기"),
      gapped.map((source, i) => ({
        id: `${ids[i]}-gap`,
        title: t(`${names[i]}, with a gap`, `${names[i]} (빈칸)`),
        source,
      })),
    ],
    [
      t("Find the bug", "버그 찾기"),
      [
        {
          id: "kruskal-bug",
          title: t("A wrong Kruskal", "틀린 크루스칼"),
          source: kruskal(join("[a, b]")),
        },
        { id: "wilson-naive", title: t("A naive Wilson", "어설픈 윌슨"), source: wilson(erase(), avoidLoops()) },
      ],
    ],
    [t("From nothing", "처음부터"), [{ id: "empty", title: t("A first wall", "벽 하나 열기"), source: empty() }]],
  ];
}
