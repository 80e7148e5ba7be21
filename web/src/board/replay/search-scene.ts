import type { SearchMethod } from "../../engine/shared.js";
import type { Layout } from "../../engine/types.js";
import { type Colour, isDark, mix, palette } from "../colours.js";
import type { Draft } from "../draft.js";
import { centre, distance, edgeEnds, inRoom, isStair, type Point } from "../layout.js";
import type { Pen } from "../pen.js";
import { paintedSides } from "../sides.js";
import type { Scene } from "../view.js";
import type { Node, Searching } from "./searching.js";

/** Up to this many cells across and down, each has room for a disc with its numbers. */
const mostForDiscs = 26;
/** The gap between two of them holds an arrow. */
const radius = 0.35;

/** Cells are called 1, 2, 3… in reading order. A letter follows for each key that is held there. */
export function stateName({ cell, held }: Pick<Node, "cell" | "held">): string {
  return `${cell + 1}${[..."abcdef"].filter((_, key) => (held >> key) & 1).join("")}`;
}

/** The letter by which a heap is ordered. */
export const keyOf = (method: SearchMethod): string => (method === "astar" ? "f" : method === "greedy" ? "h" : "g");

/** The numbers by which a method orders its states, in lines, as far as a cell of so many pixels has room for them. */
function figuresOf(
  { search: { method }, usesHeap }: Searching,
  { cost, estimate, priority }: Node,
  room: number,
): string[] {
  if (!usesHeap || room < 30) return [];
  return method === "astar" && room >= 46 ? [`${cost}+${estimate}`, `=${priority}`] : [`${keyOf(method)} ${priority}`];
}

export function colourOf(searching: Searching, node: Node): Colour {
  if (node === searching.current) return palette.head;
  return node.onRoute ? palette.white : node.closed ? palette.streak : palette.frontier;
}

/** The route from the goal, as far back as it has been traced. */
function traced({ shown }: Searching, goals: number[]): number[] {
  const cells: number[] = [];
  let node = goals.map((goal) => shown.get(goal)).find((each) => each?.onRoute);
  for (; node?.onRoute; node = node.parent) cells.push(node.cell);
  return cells;
}

/** An arrow from each state to the one that it came from, between two distances from its middle. */
function drawArrows(pen: Pen, nodes: Node[], tail: number, tip: number): void {
  const { context, layout } = pen;
  context.beginPath();
  for (const { cell, parent } of nodes) {
    if (!parent || isStair(layout, cell, parent.cell)) continue;
    const [[x, y], to] = [centre(layout, cell), centre(layout, parent.cell)];
    const [dx, dy] = [to[0] - x, to[1] - y].map((length) => length / distance([x, y], to));
    const barb = tip - 0.18;
    const half: Point[] = [
      [tail, 0.035],
      [barb, 0.035],
      [barb, 0.11],
    ];
    const corners = [...half, [tip, 0], ...half.map(([along, aside]) => [along, -aside]).reverse()];
    corners.forEach(([along, aside], i) => {
      context[i ? "lineTo" : "moveTo"](x + along * dx - aside * dy, y + along * dy + aside * dx);
    });
  }
  context.fillStyle = pen.css(inkOn(pen, palette.floor));
  context.fill();
}

const inkOn = (pen: Pen, colour: Colour): Colour => (isDark(pen.theme.of(colour)) ? palette.white : palette.background);

const hasDiscs = ({ extent }: Layout): boolean => Math.max(...extent) <= mostForDiscs;

/** Where a cell's mark is drawn, such as an end or a key: in a corner, if numbers take its middle. */
export function markPlace(layout: Layout, cell: number): Point {
  const [x, y] = centre(layout, cell);
  return hasDiscs(layout) ? [x - 0.34, y - 0.32] : [x, y];
}

/** Draws what belongs in the middle of a cell smaller, and at the place of its mark. */
function inCorner({ context, layout }: Pen, cell: number, draw: () => void): void {
  const [[x, y], [toX, toY], scale] = [centre(layout, cell), markPlace(layout, cell), 0.56];
  context.save();
  context.transform(scale, 0, 0, scale, toX - scale * x, toY - scale * y);
  draw();
  context.restore();
}

function drawMarks(pen: Pen, { maze, layout, start, goals }: Draft): void {
  const marked = [...(maze.features.keys ?? []).map(({ cell }) => cell), ...(maze.features.stairs ?? []).flat()];
  for (const sign of maze.signs) {
    const points = sign.text ? [sign.at] : sign.corners;
    const [x, y] = [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
    const cell = marked.find((each) => distance(centre(layout, each), [x, y]) < 0.35);
    if (cell === undefined) pen.signs([sign], 0);
    else inCorner(pen, cell, () => pen.signs([sign], 0));
  }
  inCorner(pen, start, () => pen.start(centre(layout, start)));
  for (const goal of goals) inCorner(pen, goal, () => pen.star(centre(layout, goal)));
}

/** Faint lines show where walls could stand. */
function drawGrid(pen: Pen, cells: number[]): void {
  const { context, layout } = pen;
  context.beginPath();
  for (const cell of cells) {
    for (let edge = layout.firstEdge[cell]; edge < layout.firstEdge[cell + 1]; edge++) {
      if (layout.beyond[edge] < cell) continue;
      const [from, to] = edgeEnds(layout, cell, edge);
      context.moveTo(...from);
      pen.extend(from, to, layout.edges[4 * edge + 2]);
    }
  }
  Object.assign(context, { strokeStyle: pen.css(palette.wall), lineWidth: pen.pixel, globalAlpha: 0.16 }).stroke();
  context.globalAlpha = 1;
}

/** Specks tell mud by more than its colour. */
function drawSpecks(pen: Pen, cells: number[]): void {
  const { context, layout } = pen;
  context.beginPath();
  for (const cell of cells) {
    const [x, y] = centre(layout, cell);
    for (let i = 0; i < 24; i++) {
      const [reach, angle] = [i % 2 ? 0.41 : 0.28, i * (Math.PI / 12)];
      context.rect(x + reach * Math.cos(angle) - 0.02, y + reach * Math.sin(angle) - 0.02, 0.04, 0.04);
    }
  }
  context.fillStyle = pen.css(mix(pen.theme.of(palette.mud), palette.background, 0.6));
  context.fill();
}

function drawDiscs(pen: Pen, draft: Draft, mud: Uint8Array, searching: Searching): void {
  const { context, layout } = pen;
  const cells = [...draft.on.keys()].filter((cell) => draft.on[cell]);
  const nodes = [...searching.shown.values()];
  drawGrid(pen, cells);
  drawSpecks(
    pen,
    cells.filter((cell) => mud[cell]),
  );
  const route = traced(searching, draft.goals);
  context.beginPath();
  pen.trace(route);
  for (const [colour, width] of [
    [palette.background, 0.46],
    [pen.theme.route, 0.38],
  ]) {
    Object.assign(context, { strokeStyle: pen.css(colour), lineWidth: width }).stroke();
  }
  const fillOf = (node: Node): Colour =>
    node.onRoute && node !== searching.current ? pen.theme.route : colourOf(searching, node);
  for (const node of nodes) {
    context.beginPath();
    const [x, y] = centre(layout, node.cell);
    if (draft.maze.shape === "square") context.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, 0.2);
    else context.arc(x, y, radius + 0.03, 0, 2 * Math.PI);
    context.fillStyle = pen.css(fillOf(node));
    context.fill();
    // An open state has a dashed ring, and a closed one none.
    if (node.closed && !node.onRoute && node !== searching.current) continue;
    context.save();
    if (!node.closed && !node.onRoute && node !== searching.current) context.setLineDash([0.09, 0.063]);
    Object.assign(context, { strokeStyle: pen.css(palette.background), lineWidth: 0.035, lineCap: "butt" }).stroke();
    context.restore();
  }
  drawArrows(pen, nodes, radius - 0.02, 1 - radius + 0.01);
  drawMarks(pen, draft);
  for (const cell of pen.pixel < 1 / 18 ? cells : []) {
    const [[x, y], node] = [centre(layout, cell), searching.shown.get(cell)];
    const ground = node ? fillOf(node) : mud[cell] ? palette.mud : palette.floor;
    const ink = node || mud[cell] ? inkOn(pen, ground) : mix(inkOn(pen, ground), pen.theme.of(ground), 0.35);
    const lines = [stateName(node ?? { cell, held: 0 }), ...(node ? figuresOf(searching, node, 1 / pen.pixel) : [])];
    const sizes = [[Math.max(0.27, 10 * pen.pixel)], [0.25, 0.22], [0.23, 0.18, 0.19]][lines.length - 1];
    let top = y + 0.015 - sizes.reduce((sum, size) => sum + size) / 2;
    lines.forEach((line, i) => {
      pen.label([x, top + sizes[i] / 2], line, ink, Math.min(sizes[i], 0.95 / line.length));
      top += sizes[i];
    });
  }
}

function drawSmall(pen: Pen, { start, goals, maze }: Draft, searching: Searching): void {
  const nodes = [...searching.shown.values()];
  if (pen.pixel < 1 / 10) drawArrows(pen, nodes, -0.1, 0.4);
  pen.dots(
    nodes.flatMap(({ cell, closed }) => (closed ? [] : [cell])),
    palette.background,
    0.17,
  );
  pen.line(traced(searching, goals), pen.theme.route, 0.22);
  pen.ends({ start, goals, signs: maze.signs });
  pen.head(searching.current?.cell ?? -1, palette.head, 0);
}

/** A board with its mud, and what a search knows of it. A large one shows the states by the cells' own colours. */
export function searchScene(draft: Draft, mud: Uint8Array, searching: Searching): Scene {
  const { layout, maze } = draft;
  const roomy = hasDiscs(layout);
  const colours = Uint32Array.from(draft.on, (on, cell) =>
    !on ? palette.wall : mud[cell] ? palette.mud : palette.floor,
  );
  for (const node of roomy ? [] : searching.shown.values()) {
    const colour = node.closed ? palette.streak : palette.frontier;
    if (draft.on[node.cell]) colours[node.cell] = mud[node.cell] ? mix(colour, palette.mud, 0.6) : colour;
  }
  const decorate = (pen: Pen): void =>
    roomy ? drawDiscs(pen, draft, mud, searching) : drawSmall(pen, draft, searching);
  const open = paintedSides({ ...maze, gaps: {} }, draft.open);
  // Posts on an open field would look like marks of the search.
  if (roomy) open.set(open.map((sides) => sides | inRoom));
  return { layout, tiles: maze.tiles, wallShare: roomy ? 1 / 9 : undefined, colours, open, decorate };
}
