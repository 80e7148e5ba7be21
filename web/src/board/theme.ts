import { type Colour, palette } from "./colours.js";

/** Other colours for a board. Scenes are always made in the palette's, and change as they are painted. */
export interface Theme {
  /** What lies round the board. */
  ground: Colour;
  route: Colour;
  goal: Colour;
  of(colour: Colour): Colour;
}

const usual: Theme = { ground: palette.wall, route: palette.white, goal: palette.head, of: (colour) => colour };

const themes = new WeakMap<Node, Theme>();

/** A board hears this when it must be painted again. */
export const themeEvent = "theme";

export const themeOf = (element: Element): Theme => themes.get(element.getRootNode()) ?? usual;

/** Gives a theme to all the boards in a shadow root. */
export function setTheme(root: ShadowRoot, theme: Theme): void {
  themes.set(root, theme);
  for (const board of root.querySelectorAll(".board, .map")) board.dispatchEvent(new Event(themeEvent));
}
