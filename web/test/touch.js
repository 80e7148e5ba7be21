// A player with one finger, who sees where the board is before each move.
import { frames, stage } from "./harness.js";

/** A finger needs this many CSS pixels between it and the board's edge. */
const edge = 12;

export const centreOf = ({ layout }, cell) => [layout.centres[2 * cell], layout.centres[2 * cell + 1]];

/** Where places of the board are on the screen, and whether a finger can go there. */
export const onScreen = (page, ...places) =>
  stage(page).evaluate(
    async (board, [places, edge]) => {
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      const [{ scale, left, top }, box] = [JSON.parse(board.dataset.frame), board.getBoundingClientRect()];
      return places.map(([across, down]) => {
        const [x, y] = [
          box.x + (left + across * scale) / devicePixelRatio,
          box.y + (top + down * scale) / devicePixelRatio,
        ];
        return { x, y, inReach: Math.min(x - box.left, box.right - x, y - box.top, box.bottom - y) >= edge };
      });
    },
    [places, edge],
  );

export async function touchScreen(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...points) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(({ x, y }, id) => ({ x, y, id })) });
}

export async function cameraAtRest(page) {
  for (let was, now = ""; was !== now; await frames(page))
    [was, now] = [now, await stage(page).getAttribute("data-frame")];
}

/** Traces some cells, with a tap on each stair, and returns how many strokes that took. */
export async function trace(page, maze, cells) {
  const [touch, perFloor] = [await touchScreen(page), maze.layout.count / maze.floors.length];
  const isStair = (i) => Math.floor(cells[i] / perFloor) !== Math.floor(cells[i + 1] / perFloor);
  let strokes = 0;
  for (let at = 0; at < cells.length - 1; strokes++) {
    await cameraAtRest(page);
    const began = at;
    await touch("touchStart", ...(await onScreen(page, centreOf(maze, cells[at]))));
    // On a board that is whole in view, the places can be asked for once.
    const all = await onScreen(page, ...cells.map((cell) => centreOf(maze, cell)));
    const moves = await page.locator(".map").evaluate((map) => map.style.display !== "none");
    for (; at < cells.length - 1 && !isStair(at); at++) {
      const [here, next] = moves
        ? await onScreen(page, ...cells.slice(at, at + 2).map((cell) => centreOf(maze, cell)))
        : all.slice(at);
      if (moves && !next.inReach) break;
      // Under a bridge the next cell is two away, and a finger that sees the board come to meet it stops short.
      const [[x0, y0], [x1, y1]] = [centreOf(maze, cells[at]), centreOf(maze, cells[at + 1])];
      const share = moves && Math.hypot(x1 - x0, y1 - y0) > 1.9 ? 0.8 : 1;
      await touch("touchMove", { x: here.x + share * (next.x - here.x), y: here.y + share * (next.y - here.y) });
    }
    await touch("touchEnd");
    if (process.env.DBG)
      console.log(
        began,
        at,
        cells[at],
        await stage(page).getAttribute("data-cell"),
        await page.locator(".scores").textContent(),
      );
    if (at === began && !isStair(at++)) throw new Error(`cell ${cells[at]} is out of reach`);
  }
  return strokes;
}
