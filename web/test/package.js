// A project outside the checkout, with the packed npm package installed.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "./harness.js";

export const folder = realpathSync(mkdtempSync(join(tmpdir(), "maze-")));
export const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: "utf8" });
export const write = (name, text) => writeFileSync(join(folder, name), text);
export const tool = (name) => join(root, "web/node_modules/.bin", name);
/** What tsc has to say against a file. */
export function typeCheck(...args) {
  const flags = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"];
  const { status, stdout, stderr } = spawnSync(tool("tsc"), [...flags, ...args], { cwd: folder, encoding: "utf8" });
  return status === 0 ? "" : `exit ${status}: ${stdout}${stderr}`;
}
export const { name, version } = JSON.parse(readFileSync(join(root, "web/npm/package.json")));

write("package.json", '{"type": "module"}');
run("npm", "install", "--offline", "--no-audit", join(root, `dist/${name}-${version}.tgz`));
write("installed.js", `export * from "${name}";`);
export const toolkit = await import(pathToFileURL(join(folder, "installed.js")));
after(() => rmSync(folder, { recursive: true }));
