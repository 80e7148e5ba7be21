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

/** A finger that sees the board come to meet it stops short. */
export const towards = (from, to) => ({ x: from.x + 0.8 * (to.x - from.x), y: from.y + 0.8 * (to.y - from.y) });

/** Traces some cells, with a tap on each stair, and returns how many strokes that took. */
export async function trace(page, maze, cells) {
  const [touch, perFloor] = [await touchScreen(page), maze.layout.count / maze.floors.length];
  const isStair = (i) => Math.floor(cells[i] / perFloor) !== Math.floor(cells[i + 1] / perFloor);
  let strokes = 0;
  for (let at = 0; at < cells.length - 1; strokes++) {
    await cameraAtRest(page);
    // On a board that is whole in view, the places can be asked for once.
    const [began, all] = [at, await onScreen(page, ...cells.map((cell) => centreOf(maze, cell)))];
    const scrolls = await page.locator(".map").evaluate((map) => map.style.display !== "none");
    let finger = all[at];
    await touch("touchStart", finger);
    for (; at < cells.length - 1 && !isStair(at); at++) {
      const [next] = scrolls ? await onScreen(page, centreOf(maze, cells[at + 1])) : [all[at + 1]];
      if (scrolls && !next.inReach) break;
      finger = scrolls ? towards(finger, next) : next;
      await touch("touchMove", finger);
    }
    await touch("touchEnd");
    if (at === began && !isStair(at++)) throw new Error(`cell ${cells[at]} is out of reach`);
  }
  return strokes;
}
