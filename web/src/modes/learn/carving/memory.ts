import { type Colour, css, palette, pastel } from "../../../board/colours.js";
import type { Carving } from "../../../board/replay/carving.js";
import {
  ActiveLook,
  CoinLook,
  FrontierLook,
  RoomsLook,
  SetsLook,
  StreakLook,
  WalkLook,
} from "../../../board/replay/looks.js";
import { t } from "../../../i18n.js";
import { h, svg } from "../../../ui/dom.js";
import { chip, chips } from "../chips.js";
import { cellName, cellsOf, setName } from "./lesson.js";

/** One set as a tree, with its root on top. Leaves stand a column each, and parents over their children. */
function tree(root: number, cells: number[], { parent }: SetsLook, colour: Colour): SVGElement {
  const [lines, nodes]: SVGElement[][] = [[], []];
  let [columns, rows] = [0, 0];
  const place = (cell: number, row: number): number => {
    const below = cells
      .filter((child) => child !== cell && parent[child] === cell)
      .map((child) => place(child, row + 1));
    const x = below.length ? (below[0] + below[below.length - 1]) / 2 : 10 * columns++ + 5;
    const y = 12 * row + 13;
    rows = Math.max(rows, row + 1);
    for (const x2 of below) lines.push(svg("line", { x1: x, y1: y, x2, y2: y + 12 }));
    nodes.push(svg("circle", { cx: x, cy: y, r: 4.6, fill: css(colour) }), svg("text", { x, y }, cellName(cell)));
    return x;
  };
  const name = svg("text", { x: place(root, 0), y: 4, class: "set" }, setName(root));
  const members = t(`Set ${setName(root)}: `, `집합 ${setName(root)}: `) + cells.map(cellName).join(", ");
  const size = { viewBox: `0 0 ${10 * columns} ${12 * rows + 6}`, width: `${2 * columns}em` };
  return svg("svg", { ...size, role: "img", "aria-label": members }, ...lines, ...nodes, name);
}

function groups(cells: number[], groupOf: Int32Array): Map<number, number[]> {
  const found = new Map<number, number[]>();
  for (const cell of cells) found.set(groupOf[cell], [...(found.get(groupOf[cell]) ?? []), cell]);
  return found;
}

/** What the algorithm has in mind, in the colours that it has on the board. */
export function memoryOf({ look, maze, colours }: Carving): HTMLElement {
  const cells = cellsOf(maze);
  const asOnBoard = (list: Iterable<number>): HTMLElement[] =>
    [...list].map((cell) => chip(cellName(cell), colours[cell]));
  if (look instanceof ActiveLook)
    return chips(
      [...look.active].map((cell) => chip(cellName(cell), cell === look.head ? palette.head : colours[cell])),
    );
  if (look instanceof FrontierLook) return chips(asOnBoard(look.frontier));
  if (look instanceof StreakLook) return chips(asOnBoard(look.streak));
  if (look instanceof CoinLook)
    return chips(look.across.map((across, cell) => chip(cellName(cell) + (across ? "→" : "↓"), colours[cell])));
  if (look instanceof WalkLook) {
    const walk = asOnBoard(look.walk);
    if (look.loopStart >= 0) for (const item of walk.slice(look.loopStart)) item.className = "loop";
    return chips(walk.slice(look.done));
  }
  if (look instanceof RoomsLook) {
    const rooms = [...groups(cells, look.room)].filter(
      ([room, members]) => room > 0 && members.some((cell) => colours[cell] !== palette.floor),
    );
    return chips(
      rooms.map(([room, members]) =>
        chip(`${cellName(members[0])}–${cellName(members[members.length - 1])}`, pastel(room - 1)),
      ),
    );
  }
  if (look instanceof SetsLook && maze.params.algo === "eller") {
    const row = cells.slice(look.settled, look.settled + maze.width);
    return chips(row.map((cell) => chip(`${cellName(cell)} ${setName(look.root[cell])}`, pastel(look.root[cell]))));
  }
  if (look instanceof SetsLook) {
    const sets = [...groups(cells, look.root)].sort(([, a], [, b]) => b.length - a.length);
    return h(
      "div",
      "forest",
      ...sets.map(([root, members]) => tree(root, members, look, members.length > 1 ? colours[root] : palette.soft)),
    );
  }
  return chips(
    cells.filter((cell) => colours[cell] === palette.rock).map((cell) => chip(cellName(cell), palette.floor)),
  );
}
