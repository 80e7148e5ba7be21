import type { Point } from "../board/layout.js";
import type { GameView } from "./view.js";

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

const looks: Record<string, Point> = { KeyI: [0, -1], KeyK: [0, 1], KeyJ: [-1, 0], KeyL: [1, 0] };
/** In CSS pixels. */
const lookStep = 80;

const zooms: Record<string, number> = { "+": 1.25, "=": 1.25, "-": 0.8 };

/** It prevents the default of the keys that it takes. */
export function handleKey(event: KeyboardEvent, view: GameView): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const [{ key, code, shiftKey }, { act }] = [event, view];
  const [direction, look, step] = [directions[key] ?? directions[code], looks[code], -lookStep * devicePixelRatio];
  const isStair =
    code === "KeyF" || (code === "Space" && !(event.target as Element).matches("button, input, summary, select"));
  if (direction) act((game) => (shiftKey ? game.run(direction) : game.move(game.towards(direction))));
  else if (code === "Backspace" || code === "KeyU") act((game) => game.undo());
  else if (isStair) act((game) => game.move(game.stair()));
  else if (code === "KeyH") act((game) => game.hint());
  else if (look) view.look(() => view.camera.pan([step * look[0], step * look[1]]));
  else if (zooms[key]) view.zoomOnPlayer(zooms[key]);
  else return;
  event.preventDefault();
}
