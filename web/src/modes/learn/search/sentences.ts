// What the search lesson says. Every number comes from the engine's events.
import { keyOf, stateName } from "../../../board/replay/search-scene.js";
import type { Node, SearchEvent, Searching } from "../../../board/replay/searching.js";
import { mudCost, type SearchMethod, type SearchStepKind } from "../../../engine/shared.js";
import { number, t } from "../../../i18n.js";

export function memoryName(method: SearchMethod): string {
  return method === "bfs" ? t("queue", "큐") : method === "dfs" ? t("stack", "스택") : t("heap", "힙");
}

/** The lines of pseudocode, each with the kind of step that lights it. */
export function pseudocode(method: SearchMethod): [kind: SearchStepKind, line: string][] {
  const memory = memoryName(method);
  const key = method === "astar" ? "f = g + h" : keyOf(method);
  const lines: Record<Exclude<SearchStepKind, "finish">, string> = {
    begin: t(`put the start ${method === "dfs" ? "on" : "in"} the ${memory}`, `출발 칸을 ${memory}에 넣는다`),
    fail: t(`while the ${memory} is not empty:`, `${memory}에 칸이 있는 동안:`),
    take:
      method === "bfs"
        ? t("  take the cell at the front", "  맨 앞의 칸을 꺼낸다")
        : t(`  take the cell with the smallest ${key}`, `  ${key} 값이 가장 작은 칸을 꺼낸다`),
    arrive:
      method === "dfs"
        ? t("  if the top cell is the goal, stop", "  맨 위 칸이 도착이면 멈춘다")
        : t("  if it is the goal, stop", "  그 칸이 도착이면 멈춘다"),
    add:
      method === "dfs"
        ? t("  if it has a new neighbour, push that", "  새 이웃이 있으면 그 이웃을 쌓는다")
        : t("  add each new neighbour, with an arrow", "  새 이웃마다 화살표를 달아 넣는다"),
    relax: t("  if an open one now costs less, update it", "  열린 이웃의 g가 줄어들면 고친다"),
    backtrack: t("  otherwise pop it", "  없으면 맨 위 칸을 뺀다"),
    trace: t("follow the arrows back from the goal", "도착에서 화살표를 거꾸로 따라간다"),
  };
  const weighs = method === "dijkstra" || method === "astar";
  const loop: (keyof typeof lines)[] =
    method === "dfs"
      ? ["arrive", "add", "backtrack"]
      : ["take", "arrive", "add", ...(weighs ? ["relax" as const] : [])];
  return (["begin", "fail", ...loop, "trace"] as const).map((kind) => [kind, lines[kind]]);
}

const ideas: Record<SearchMethod, () => string> = {
  bfs: () =>
    t(
      "Breadth-first search takes cells in the order that it found them, so it spreads in rings. It finds the fewest moves, and ignores mud.",
      "너비 우선 탐색은 찾은 순서대로 칸을 꺼내므로 물결처럼 퍼집니다. 이동 횟수가 가장 적은 길을 찾지만 진흙은 따지지 않습니다.",
    ),
  dfs: () =>
    t(
      "Depth-first search follows one way until it is stuck, then backs up. It finds a route, but not always a short one.",
      "깊이 우선 탐색은 한 길을 막힐 때까지 따라간 뒤 되돌아옵니다. 길은 찾지만 짧은 길이라는 보장은 없습니다.",
    ),
  dijkstra: () =>
    t(
      `Dijkstra's algorithm takes the cell with the smallest g, the cost from the start. Entering a cell costs 1, and mud ${mudCost}. It finds the cheapest route.`,
      `다익스트라 알고리즘은 출발부터의 비용 g가 가장 작은 칸을 꺼냅니다. 한 칸에 들어가는 비용은 1, 진흙은 ${mudCost}입니다. 비용이 가장 적은 길을 찾습니다.`,
    ),
  greedy: () =>
    t(
      "Greedy best-first search takes the cell with the smallest h, an estimate of the moves left that ignores walls and mud. It is often quick, and can be misled.",
      "탐욕 최선 우선 탐색은 h가 가장 작은 칸을 꺼냅니다. h는 벽과 진흙을 무시하고 어림한 남은 이동 수입니다. 빠를 때가 많지만 속기도 합니다.",
    ),
  astar: () =>
    t(
      "A* takes the cell with the smallest f = g + h: the cost so far, plus an estimate of the rest. As h is never too high, it finds the cheapest route.",
      "A*는 f = g + h, 곧 지금까지의 비용에 남은 비용의 어림값을 더한 값이 가장 작은 칸을 꺼냅니다. h가 실제보다 크지 않으므로 비용이 가장 적은 길을 찾습니다.",
    ),
};

const movesWords = (moves: number): string => `${number(moves)} ${moves === 1 ? "move" : "moves"}`;

/** A node's place in the heap's order, with its sum spelled out. */
export function priorityWords(method: SearchMethod, { cost, estimate, priority }: Node): string {
  return method === "astar" ? `${cost} + ${estimate} = ${priority}` : String(priority);
}

/** Why a node goes before another of equal priority. */
export function tieRule(first: Node, second: Node): string {
  if (first.estimate < second.estimate) return t("the smaller h", "h가 작은");
  return first.held < second.held
    ? t("the one without the later key", "뒤쪽 열쇠가 없는")
    : t("the lower number", "번호가 작은");
}

function take({ search: { method }, frontier }: Searching, node: Node): string {
  const [a, key, value] = [stateName(node), keyOf(method), priorityWords(method, node)];
  if (method === "bfs") {
    return t(
      `Cell ${a} has waited longest, so it leaves the queue next. It is ${movesWords(node.moves)} from the start.`,
      `${a}번이 가장 오래 기다렸으므로 큐에서 나옵니다. 출발에서 ${number(node.moves)}번 이동한 칸입니다.`,
    );
  }
  const [rival] = frontier;
  const reason = t(
    `Cell ${a} has the smallest ${key}, ${value}, so it leaves the heap next.`,
    `${a}번의 ${key} 값(${value})이 가장 작으므로 힙에서 나옵니다.`,
  );
  if (rival?.priority !== node.priority) return reason;
  const [b, rule] = [stateName(rival), tieRule(node, rival)];
  return `${reason} ${t(`Its tie with ${b} goes to ${rule}.`, `${b}번과 같지만 ${rule} 쪽이 먼저입니다.`)}`;
}

function add({ search: { method, mud } }: Searching, node: Node, parent: Node): string {
  const [a, b, { cost, estimate, priority }] = [stateName(node), stateName(parent), node];
  const sum = `${parent.cost} + ${cost - parent.cost} = ${cost}`;
  const g = mud[node.cell] ? t(`It is mud, so g = ${sum}`, `진흙이라 g = ${sum}`) : t(`Its g = ${sum}`, `g = ${sum}`);
  const joins = t(`Cell ${a} is a new neighbour of ${b}, so it joins the`, `${a}번은 ${b}번의 새 이웃이므로`);
  const heap = `${joins} ${t("heap.", "힙에 넣습니다.")}`;
  return {
    bfs: `${joins} ${t("back of the queue.", "큐의 맨 뒤에 넣습니다.")}`,
    dfs: t(
      `Cell ${a} is the first new neighbour of ${b}, so it goes on top of the stack.`,
      `${a}번은 ${b}번의 첫 번째 새 이웃이므로 스택 맨 위에 쌓습니다.`,
    ),
    dijkstra: `${heap} ${g}${t(".", "입니다.")}`,
    greedy: `${heap} ${t(`Its h = ${estimate}.`, `h = ${estimate}입니다.`)}`,
    astar: `${heap} ${g}, h = ${estimate}, f = ${priority}${t(".", "입니다.")}`,
  }[method];
}

const tookKey = (): string =>
  t(
    " A key lies there: with its letter, every cell counts as new.",
    " 열쇠를 얻었으므로 그 글자가 붙은 칸은 모두 새 칸으로 칩니다.",
  );

function sentenceOf(searching: Searching, { kind, node, costBefore }: SearchEvent): string {
  const { method, results } = searching.search;
  const { parent = node } = node;
  const [a, b, memory] = [stateName(node), stateName(parent), memoryName(method)];
  const explored = results.find((result) => result.method === method)?.explored ?? 0;
  const effort = t(`Cells explored: ${number(explored)}.`, `살펴본 칸은 ${number(explored)}개입니다.`);
  switch (kind) {
    case "begin":
      return t(
        `Only the start, cell ${a}, is known so far, so it goes ${method === "dfs" ? "on" : "into"} the ${memory}.`,
        `아직은 출발인 ${a}번만 알고 있으므로 이 칸을 ${memory}에 넣습니다.`,
      );
    case "take":
      return take(searching, node);
    case "add":
      return add(searching, node, parent) + (node.held === parent.held ? "" : tookKey());
    case "relax":
      return t(
        `Cell ${a} is open, but the way through ${b} is cheaper: its g falls from ${costBefore} to ${node.cost}, and its arrow turns.`,
        `${a}번은 이미 열려 있지만 ${b}번을 거치는 길이 더 쌉니다. g가 ${costBefore}에서 ${node.cost}까지 줄고 화살표가 바뀝니다.`,
      );
    case "backtrack":
      return `${t(`Cell ${a} has no new neighbour, so it leaves the stack.`, `${a}번에는 새 이웃이 없으므로 스택에서 뺍니다.`)}${
        node.parent ? t(` The search backs up to ${b}.`, ` ${b}번으로 되돌아갑니다.`) : ""
      }`;
    case "arrive":
      return t(`Cell ${a} is the goal, so the search stops.`, `${a}번이 도착이므로 탐색을 멈춥니다.`);
    case "trace":
      return t(
        `The arrow of cell ${a} points to ${b}, so the route came from there.`,
        `${a}번의 화살표가 ${b}번을 가리키므로 길은 그 칸에서 왔습니다.`,
      );
    case "finish":
      return `${t(
        `The arrows have led back to the start. The route has ${movesWords(node.moves)} and costs ${number(node.cost)}.`,
        `화살표를 따라 출발까지 왔습니다. 이 길은 ${number(node.moves)}번 이동하고 비용은 ${number(node.cost)}입니다.`,
      )} ${effort}`;
    case "fail":
      return `${t(
        `The ${memory} is empty, and the goal was never reached: there is no route.`,
        `${memory}에 남은 칸이 없는데 도착에 닿지 못했습니다. 길이 없습니다.`,
      )} ${effort}`;
  }
}

/** The reason for the step that shows, or before the first the method's idea. */
export function explainStep(searching: Searching): string {
  return searching.event ? sentenceOf(searching, searching.event) : ideas[searching.search.method]();
}
