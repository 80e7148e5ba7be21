// The page's sources, for tests in Node.
import { join } from "node:path";
import { buildSync } from "esbuild";
import { root } from "./harness.js";

/** Returns a script with all that it imports from web/src. */
export function bundle(contents, format) {
  const stdin = { contents, resolveDir: join(root, "web/src") };
  return buildSync({ stdin, bundle: true, format, write: false }).outputFiles[0].text;
}

/** Imports modules that need no DOM. */
export function load(...modules) {
  const script = bundle(modules.map((name) => `export * from "./${name}.ts";`).join(""), "esm");
  return import(`data:text/javascript,${encodeURIComponent(script)}`);
}
