/** build.js puts this in place of the global, so that a server can import the element. */
const base = globalThis.HTMLElement ?? class {};

export { base as HTMLElement };
