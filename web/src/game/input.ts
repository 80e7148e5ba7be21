import { distance, type Point } from "../board/layout.js";
import type { Game } from "./game.js";
import type { GameView } from "./view.js";

/** Does something in the game, if there is one. */
export type Act = (action: (game: Game) => void) => void;

// By their place on the keyboard, so that they work with a Korean layout too.
const directions: Record<string, Point> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  KeyW: [0, -1],
  KeyS: [0, 1],
  KeyA: [-1, 0],
  KeyD: [1, 0],
  KeyQ: [-1, -1],
  KeyE: [1, -1],
  KeyZ: [-1, 1],
  KeyC: [1, 1],
};

export function handleKey(event: KeyboardEvent, act: Act): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const direction = directions[event.key] ?? directions[event.code];
  if (direction) act((game) => (event.shiftKey ? game.run(direction) : game.move(game.towards(direction))));
  else if (event.code === "Backspace" || event.code === "KeyU") act((game) => game.undo());
  else if (
    event.code === "KeyF" ||
    (event.code === "Space" && !(event.target as Element).matches("button, input, select, summary"))
  ) {
    act((game) => game.move(game.stair()));
  } else if (event.code === "KeyH") act((game) => game.hint());
  else return;
  event.preventDefault();
}

/** In CSS pixels: a shorter stroke is a tap. */
const shortestSwipe = 18;

/** A stroke that begins on the player traces the route. Any other is a swipe or a tap. */
export function handlePointer(view: GameView, act: Act): void {
  const { element } = view;
  let stroke: { id: number; began: Point; last: Point; tracing: boolean; moves: number } | undefined;
  element.onpointerdown = (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    const last = view.pointAt(event);
    act((game) => {
      stroke = {
        id: event.pointerId,
        began: [event.clientX, event.clientY],
        last,
        tracing: game.isNear(last),
        moves: game.moves,
      };
      view.holdCamera(stroke.tracing);
    });
  };
  element.onpointermove = (event) => {
    const current = stroke;
    if (current?.id !== event.pointerId || !current.tracing) return;
    // A fast finger sends few events; the ones in between keep its corners.
    const between = event.getCoalescedEvents?.() ?? [];
    for (const point of (between.length ? between : [event]).map((each) => view.pointAt(each))) {
      act((game) => game.drag(current.last, point));
      current.last = point;
    }
  };
  element.onpointerup = (event) => {
    if (stroke?.id !== event.pointerId) return;
    const [{ began, tracing, moves }, ended] = [stroke, [event.clientX, event.clientY] satisfies Point];
    stroke = undefined;
    view.holdCamera(false);
    act((game) => {
      if (game.moves !== moves) return;
      if (distance(began, ended) < shortestSwipe) game.tap(view.pointAt(event));
      else if (!tracing) game.run([ended[0] - began[0], ended[1] - began[1]]);
    });
  };
  element.onpointercancel = () => {
    stroke = undefined;
    view.holdCamera(false);
  };
}
