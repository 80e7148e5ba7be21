// Only in a declaration file may a module be augmented that is not installed.
import type { MazeBoardAttributes, MazeCompareAttributes } from "./element-types.js";

/** A section has the attributes of any HTML element, and no others. */
type Props<Elements, Own = MazeBoardAttributes> = (Elements extends { section: infer Common }
  ? Omit<Common, keyof Own>
  : unknown) &
  Own;

declare global {
  namespace JSX {
    interface IntrinsicElements {
      "maze-board": Props<IntrinsicElements>;
      "maze-compare": Props<IntrinsicElements, MazeCompareAttributes>;
    }
  }
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "maze-board": Props<IntrinsicElements>;
      "maze-compare": Props<IntrinsicElements, MazeCompareAttributes>;
    }
  }
}
