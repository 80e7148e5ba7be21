import { MazeBoard } from "./board-element.js";
import { MazeCompare } from "./compare-element.js";
import type { MazeBoardEventMap } from "./element-types.js";

export type * from "./element-types.js";
export type * from "./jsx.js";
export { MazeBoard, MazeCompare };

declare global {
  interface HTMLElementTagNameMap {
    "maze-board": MazeBoard;
    "maze-compare": MazeCompare;
  }

  interface GlobalEventHandlersEventMap {
    finish: MazeBoardEventMap["finish"];
  }
}

for (const [name, element] of Object.entries({ "maze-board": MazeBoard, "maze-compare": MazeCompare })) {
  if (globalThis.customElements && !customElements.get(name)) customElements.define(name, element);
}
