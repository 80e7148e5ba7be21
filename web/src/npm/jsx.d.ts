// Only in a declaration file may a module be augmented that is not installed.
import type { MazeBoardAttributes } from "./element-types.js";

/** A section has the attributes of any HTML element, and no others. */
type Props<Elements> = (Elements extends { section: infer Common }
  ? Omit<Common, keyof MazeBoardAttributes>
  : unknown) &
  MazeBoardAttributes;

declare global {
  namespace JSX {
    interface IntrinsicElements {
      "maze-board": Props<IntrinsicElements>;
    }
  }
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "maze-board": Props<IntrinsicElements>;
    }
  }
}
