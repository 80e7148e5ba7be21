// Usage: node build.js page|site|npm|elements [FOLDER]
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { appendFileSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { withOneDataSegment } from "./wasm-data.js";

const web = dirname(fileURLToPath(import.meta.url));
const root = dirname(web);
const generated = "/* Generated from web/src. DO NOT EDIT. */";

const run = (program, args, env) =>
  execFileSync(program, args, {
    cwd: root,
    env: { ...process.env, ...env },
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });

const scratch = mkdtempSync(join(tmpdir(), "maze-build-"));

function madeModule(name, source) {
  writeFileSync(join(scratch, `${name}.js`), source);
  return { [name]: join(scratch, `${name}.js`) };
}

// Go's loader names fs bare in one place.
const loader = madeModule(
  "go-wasm-exec",
  `export default function (globalThis) {
    ${readFileSync(join(run("go", ["env", "GOROOT"]).trim(), "lib/wasm/wasm_exec.js"))}
    const { fs } = globalThis;
  }`,
);

function bundle(outdir, entryPoints, options) {
  buildSync({
    absWorkingDir: web,
    entryPoints,
    outdir,
    bundle: true,
    minify: true,
    charset: "utf8",
    format: "esm",
    lineLimit: 160,
    // The oldest browsers that docs/page.md names.
    target: ["es2022", "chrome117", "safari16.4", "firefox119"],
    banner: { js: generated, css: generated },
    alias: loader,
    ...options,
  });
}

// Inlining in these costs 50 KB of the first download, and saves under a twentieth of the largest request's time.
const coldPackages =
  "reflect encoding/json fmt time strings bytes net/url os syscall/... context errors strconv internal/strconv ./internal/recipe ./internal/i18n ./internal/level ./cmd/internal/params ./cmd/internal/api ./cmd/internal/survey";

function wasm(out, name) {
  const small = coldPackages.split(" ").map((name) => `-gcflags=${name}=-l`);
  const file = join(out, `${name}.wasm`);
  const args = ["build", "-trimpath", "-ldflags=-s -w", ...small, "-o", file, `./cmd/internal/wasm/${name}`];
  run("go", args, { GOOS: "js", GOARCH: "wasm" });
  writeFileSync(file, withOneDataSegment(readFileSync(file)));
}

// The inner frame inherits this page's policy, and so does a worker in it.
function sandbox(out) {
  const script = (name, define) => {
    bundle(scratch, [`src/sandbox/${name}.ts`], { format: "iife", banner: {}, define });
    return readFileSync(join(scratch, `${name}.js`), "utf8");
  };
  const frame = script("frame", { WORKER_SCRIPT: JSON.stringify(script("worker")) });
  const hash = createHash("sha256").update(frame).digest("base64");
  const policy = `default-src 'none'; script-src 'sha256-${hash}' 'unsafe-eval'; worker-src blob:; base-uri 'none'; form-action 'none'`;
  const inner = `<script>${frame}</script>`.replaceAll("&", "&amp;").replaceAll("'", "&#39;");
  writeFileSync(
    join(out, "sandbox.html"),
    `<!doctype html>
<!-- ${generated} -->
<meta charset="utf-8" />
<meta http-equiv="Content-Security-Policy" content="${policy}" />
<iframe sandbox="allow-scripts" srcdoc='${inner}'></iframe>
`,
  );
}

function page(out, main = "src/shell/main.ts") {
  cpSync(join(web, "static"), out, { recursive: true });
  sandbox(out);
  bundle(
    out,
    [
      { in: main, out: "page" },
      { in: "src/style/page.css", out: "page" },
    ],
    { splitting: true, chunkNames: "[name]-[hash]" },
  );
}

function koreanFont() {
  const found = run("fc-list", ["NanumGothic:style=Regular", "-f", "%{file}\n"])
    .split("\n")
    .find((file) => file.endsWith("/NanumGothic.ttf"));
  if (!found) throw new Error("the site needs NanumGothic.ttf: install the Nanum fonts (fonts-nanum on Debian)");
  return found;
}

function site(out) {
  page(out, "src/site/main.ts");
  bundle(out, ["src/site/worker.ts"], { format: "iife" });
  wasm(out, "engine");
  wasm(out, "files");
  elements(out);
  cpSync(koreanFont(), join(out, "NanumGothic.ttf"), { dereference: true });
  // A static host sets no headers, so the policy goes in the page.
  const policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; worker-src 'self'; frame-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'";
  const index = join(out, "index.html");
  const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}" />\n    <title>`;
  writeFileSync(index, readFileSync(index, "utf8").replace("<title>", meta));
  const files = readdirSync(out).sort();
  const version = createHash("sha256");
  for (const file of files) version.update(readFileSync(join(out, file)));
  bundle(out, ["src/site/offline.ts"], {
    format: "iife",
    define: {
      SITE_VERSION: JSON.stringify(version.digest("hex").slice(0, 16)),
      SITE_FILES: JSON.stringify(files.map((file) => (file === "index.html" ? "./" : file))),
      SITE_VIEWS: JSON.stringify(files.filter((file) => /^(on-demand-|sandbox)/.test(file))),
    },
  });
  run("sh", ["scripts/licenses.sh", join(out, "LICENSES.txt"), "./cmd/internal/wasm/files"], {
    GOOS: "js",
    GOARCH: "wasm",
  });
  appendFileSync(join(out, "LICENSES.txt"), `\n${readFileSync(join(web, "NanumGothic-LICENSE.txt"))}`);
}

/** The options that put the engine into a script, and the licences that must go with it. */
function library() {
  wasm(scratch, "library");
  const packed = gzipSync(readFileSync(join(scratch, "library.wasm")), { level: 9 }).toString("base64");
  run("sh", ["scripts/licenses.sh", join(scratch, "LICENSE"), "./cmd/internal/wasm/library"], {
    GOOS: "js",
    GOARCH: "wasm",
  });
  return {
    alias: { ...loader, ...madeModule("packed-engine", `export default "${packed}";`) },
    licences: readFileSync(join(scratch, "LICENSE"), "utf8"),
  };
}

// A classic script in ASCII runs from a file: address too, and in a page that names no encoding.
function elements(out) {
  const { alias, licences } = library();
  const footer = { js: `/*\n${licences.replaceAll("*/", "* /")}*/` };
  bundle(out, [{ in: "src/npm/element.ts", out: "maze-elements" }], {
    alias,
    footer,
    format: "iife",
    charset: "ascii",
  });
}

function npm(out) {
  cpSync(join(web, "npm"), out, { recursive: true });
  const { alias, licences } = library();
  writeFileSync(join(out, "LICENSE"), licences);
  bundle(out, ["src/npm/index.ts", "src/npm/element.ts"], {
    alias,
    splitting: true,
    inject: ["src/npm/server-element.ts"],
  });
  const types = [
    "--noEmit",
    "false",
    "--declaration",
    "--emitDeclarationOnly",
    "--stripInternal",
    "--outDir",
    join(out, "types"),
  ];
  run(join(web, "node_modules/.bin/tsc"), ["-p", web, ...types]);
  cpSync(join(web, "src/npm/jsx.d.ts"), join(out, "types/npm/jsx.d.ts"));
  // The set grows by what each file imports. In the package they all lie in one folder.
  const declared = new Set(["npm/index", "npm/element"]);
  for (const name of declared) {
    const text = readFileSync(join(out, `types/${name}.d.ts`), "utf8").replace(/from "(.*)\.js"/g, (_, imported) => {
      declared.add(join(dirname(name), imported));
      return `from "./${basename(imported)}.js"`;
    });
    writeFileSync(join(out, `${basename(name)}.d.ts`), text, { flag: "wx" });
  }
  rmSync(join(out, "types"), { recursive: true });
  process.stdout.write(run("npm", ["pack", "--silent", "--pack-destination", dirname(out), out]));
}

const [target, folder] = process.argv.slice(2);
const [build, usualFolder] = {
  page: [page, "cmd/internal/page/dist"],
  site: [site, "dist/site"],
  npm: [npm, "dist/npm"],
  elements: [elements, "dist/elements"],
}[target];
const out = resolve(root, folder ?? usualFolder);
rmSync(out, { recursive: true, force: true });
build(out);
rmSync(scratch, { recursive: true });
