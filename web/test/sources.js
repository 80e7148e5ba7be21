// The page's sources, for tests in Node.
import { join } from "node:path";
import { buildSync } from "esbuild";
import { root, serve } from "./harness.js";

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

/** The page's engine, on a server of its own. */
export async function startEngine(after) {
  const [{ Engine }, server] = await Promise.all([load("engine/engine"), serve()]);
  after(server.stop);
  return new Engine(async (operation, { params, body }) => {
    const url = `${server.url}api/v1/${operation}?${new URLSearchParams(params)}`;
    return (await fetch(url, { method: body ? "POST" : "GET", body })).arrayBuffer();
  });
}
