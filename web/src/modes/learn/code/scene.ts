import { type Colour, isDark, palette } from "../../../board/colours.js";
import { centre } from "../../../board/layout.js";
import type { Pen } from "../../../board/pen.js";
import type { Carving } from "../../../board/replay/carving.js";
import { MarksLook } from "../../../board/replay/marks.js";
import type { Scene } from "../../../board/view.js";
import { stepAt } from "../../../engine/types.js";
import { t } from "../../../i18n.js";
import type { Run } from "../../../program/program.js";
import type { Finding } from "./verdict.js";

/** What the step that shows has done. */
export function explainStep({ maze: { steps }, texts }: Run, position: number): string {
  if (position === 0 || !steps.marks) return "";
  const { kind, cell, other } = stepAt(steps, position - 1);
  const head = steps.marks.heads[position - 1];
  const did =
    kind === "carve"
      ? t(`It opens the wall between ${cell} and ${other}.`, `${cell}번과 ${other}번 칸 사이의 벽을 엽니다.`)
      : kind === "keep"
        ? t(
            `The wall between ${cell} and ${other} is open already.`,
            `${cell}번과 ${other}번 칸 사이의 벽은 이미 열려 있습니다.`,
          )
        : head >= 0 && t(`It is at ${head}.`, `${head}번 칸에 있습니다.`);
  return [did, texts[position - 1]].filter(Boolean).join(" ");
}

/** Writes a cell's number, on a disc if a line or a sign is under it, and below that the number that it is marked with. */
function drawNumbers(pen: Pen, cell: number, ground: Colour, mark: number, disc?: Colour): void {
  const [x, y] = centre(pen.layout, cell);
  if (disc) pen.disc([x, y], disc, 0.17);
  const ink = !disc && isDark(ground) ? palette.soft : palette.background;
  pen.label([x, y - (mark >= 0 && !disc ? 0.06 : 0)], String(cell), ink, disc ? 0.21 : 0.26);
  if (mark < 0) return;
  const { context } = pen;
  context.beginPath();
  context.roundRect(x - 0.22, y + 0.17, 0.44, 0.2, 0.08);
  context.fillStyle = pen.css(ground);
  context.fill();
  pen.label([x, y + 0.275], `#${mark}`, palette.background, 0.17);
}

/** A pupil's run at one step, with each cell's number, and what a finding points at. */
export function sceneOf(carving: Carving, route: number[], finding?: Finding): Scene {
  const { maze, colours, open, look, position, finished } = carving;
  const { layout } = maze;
  const [loop, shownRoute] = [finding?.loop ?? [], finished ? route : []];
  const crossed = finding?.cells?.filter((cell) => cell in maze.open) ?? [];
  const discs = new Map([...loop, ...crossed, ...shownRoute].map((cell) => [cell, palette.white]));
  discs.set(maze.start, palette.start).set(maze.goals[0], palette.head);
  if (!finished) discs.set(look.head, palette.head);
  return {
    layout,
    tiles: false,
    colours,
    open,
    route,
    routeShown: shownRoute.length,
    decorate(pen) {
      const last = stepAt(maze.steps, position - 1);
      if (loop.length) pen.line([...loop, loop[0]], palette.alarm, 0.1);
      for (const cell of crossed) pen.cross(centre(layout, cell), 0.26, 0.06);
      if (last.kind === "carve" && (loop.length || !finished)) pen.wall(last.cell, last.other, false);
      pen.ends(maze);
      colours.forEach((colour, cell) => {
        drawNumbers(pen, cell, colour, look instanceof MarksLook ? look.numberOn(cell) : -1, discs.get(cell));
      });
    },
  };
}
