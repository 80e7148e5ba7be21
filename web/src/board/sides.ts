import { Ground, type Maze } from "../engine/types.js";
import { inRoom } from "./layout.js";
import { underpasses } from "./weave.js";

/** Open sides as they are painted: with the gaps of the ends, the ways under bridges, and inRoom. */
export function paintedSides(maze: Pick<Maze, "gaps" | "ground" | "features">, open: ArrayLike<number>): Uint16Array {
  const sides = Uint16Array.from(open);
  for (const [cell, gap] of Object.entries(maze.gaps)) sides[Number(cell)] |= gap;
  for (const [cell, under] of underpasses(maze)) sides[cell] |= under;
  maze.ground.forEach((ground, cell) => {
    if (ground === Ground.hall) sides[cell] |= inRoom;
  });
  return sides;
}
