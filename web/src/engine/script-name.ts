/** The one file that holds the elements and their engine, as build.js names it. */
export const elementsScript = "maze-elements.js";
