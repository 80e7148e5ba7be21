import { css, palette } from "../../../board/colours.js";
import { colourOf, keyOf, stateName } from "../../../board/replay/search-scene.js";
import type { Node, Searching } from "../../../board/replay/searching.js";
import type { Search } from "../../../engine/types.js";
import { number, t } from "../../../i18n.js";
import { type Child, h, svg } from "../../../ui/dom.js";
import { methodWords } from "../../../ui/words.js";
import { chip, chips } from "../chips.js";

const mostChips = 40;
const heapRows = 4;

const more = (count: number): Child =>
  count > 0 && h("p", "hint more", t(`and ${number(count)} more`, `그 밖에 ${number(count)}칸`));

/** A binary heap as the tree that it is, with the next state on top. */
function heapTree(items: readonly Node[], key: string): SVGElement {
  const [width, rowHeight] = [200, 17];
  const placeOf = (index: number): [x: number, y: number] => {
    const row = 31 - Math.clz32(index + 1);
    return [(width * (index + 1.5 - 2 ** row)) / 2 ** row, rowHeight * row + 7];
  };
  const lines = items.slice(1).map((_, i) => {
    const [[x1, y1], [x2, y2]] = [placeOf(i + 1), placeOf(i >> 1)];
    return svg("line", { x1, y1, x2, y2 });
  });
  const nodes = items.map((node, i) => {
    const [x, y] = placeOf(i);
    return svg(
      "g",
      {},
      svg("rect", { x: x - 11, y: y - 7, width: 22, height: 14, rx: 3, fill: css(palette.frontier) }),
      svg("text", { x, y: y - 2.8 }, stateName(node)),
      svg("text", { x, y: y + 3.4, class: "key" }, `${key} ${node.priority}`),
    );
  });
  const label = items.map((node) => `${stateName(node)}: ${key} ${node.priority}`).join(", ");
  const size = { viewBox: `0 0 ${width} ${rowHeight * heapRows - 3}`, preserveAspectRatio: "xMidYMin" };
  return svg("svg", { ...size, class: "heap", role: "img", "aria-label": label }, ...lines, ...nodes);
}

/** The open states as the method holds them, under a title. For a guess the heap's order would give the answer away. */
export function memoryOf(searching: Searching, guessing: boolean): [title: string, ...content: Child[]] {
  const { frontier, usesHeap, search } = searching;
  const key = keyOf(search.method);
  const listed = (nodes: readonly Node[]): HTMLElement =>
    chips(
      nodes.map((node) =>
        chip(stateName(node) + (usesHeap ? ` · ${key} ${node.priority}` : ""), colourOf(searching, node)),
      ),
    );
  const beyond = more(frontier.length - mostChips);
  if (search.method === "dfs") {
    return [t("Stack: its top is last", "스택: 맨 뒤가 맨 위"), beyond, listed(frontier.slice(-mostChips))];
  }
  if (!usesHeap)
    return [t("Queue: its front is first", "큐: 맨 앞이 먼저 나감"), listed(frontier.slice(0, mostChips)), beyond];
  if (guessing) {
    const byNumber = frontier.toSorted((a, b) => a.state - b.state).slice(0, mostChips);
    return [t("In the heap, by number", "힙에 든 칸 (번호순)"), listed(byNumber), beyond];
  }
  const top = frontier.slice(0, 2 ** heapRows - 1);
  return [
    t(`Heap: the smallest ${key} is on top`, `힙: ${key} 값이 가장 작은 칸이 맨 위`),
    top.length ? heapTree(top, key) : listed([]),
    more(frontier.length - top.length),
  ];
}

/** What each method came to on this board. */
export function resultsOf({ method: chosen, results }: Search): [title: string, table: HTMLElement] {
  const headings = [t("Method", "방법"), t("Explored", "살펴본 칸"), t("Moves", "이동"), t("Cost", "비용")];
  const rows = results.map(({ method, explored, moves, cost }) =>
    h(
      "tr",
      { ariaCurrent: method === chosen ? "true" : null },
      h("th", { scope: "row" }, methodWords(method).name),
      ...[explored, moves, cost].map((figure, i) => h("td", "", i > 0 && moves < 0 ? "–" : number(figure))),
    ),
  );
  const head = h("tr", "", ...headings.map((heading) => h("th", { scope: "col" }, heading)));
  return [t("All five on this board", "이 판에서 다섯 방법의 결과"), h("table", "outcomes", head, ...rows)];
}
