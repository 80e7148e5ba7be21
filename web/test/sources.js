// The parts of the page that need no browser, for tests in Node.
import { join } from "node:path";
import { buildSync } from "esbuild";
import { root } from "./harness.js";

const modules = ["engine/engine", "game/game", "board/layout"];
const [{ text }] = buildSync({
  stdin: {
    contents: modules.map((name) => `export * from "./${name}.ts";`).join(""),
    resolveDir: join(root, "web/src"),
  },
  bundle: true,
  format: "esm",
  write: false,
}).outputFiles;

export const { Engine, Game, centre } = await import(`data:text/javascript,${encodeURIComponent(text)}`);
