// Usage: node api.js check|record
// Holds the declarations that "make npm" built to testdata/api/npm.txt, which has a line for each promise.
import { readFileSync, writeFileSync } from "node:fs";

const file = (path) => new URL(`../${path}`, import.meta.url);
const record = file("testdata/api/npm.txt");

const declared = (name) => readFileSync(file(`dist/npm/${name}.d.ts`), "utf8").replace(/\/\*.*?\*\//gs, "");

/** Each member of a block, and each word of a union, stands on a line of its own, so that adding one loses none. */
function features(entry, declarations) {
  // What an element inherits is a promise of its own.
  const [, inherited] = /class MazeElement extends (HTMLElement {.*)\n}/s.exec(declared("base-element"));
  const text = declared(declarations).replace("extends MazeElement {", () => `extends ${inherited}`);
  const [found, within] = [[], [entry]];
  for (const line of text.split("\n").map((each) => each.replace(/^\s*(export )?(declare )?|;?\s*$/g, ""))) {
    const [, name, words] = /^(.*?[:=]) ("[^"]*"(?: \| "[^"]*")+)$/.exec(line) ?? [];
    if (line.startsWith("}")) within.pop();
    else if (line.endsWith("{")) within.push(line.slice(0, -2));
    else if (line && !/^(import|type [{*]|{ ?[A-Z}]|#private)/.test(line))
      found.push(...(words?.split(" | ").map((word) => `${name} ${word}`) ?? [line]).map(inPlace(within)));
  }
  return found;
}

const inPlace = (within) => (feature) => [...within, feature].join(", ");

const { exports } = JSON.parse(readFileSync(file("dist/npm/package.json")));
const all = [
  ...Object.keys(exports).map((path) => `package, ${path}`),
  ...["index", "level", "world", "types", "schema", "shared"].flatMap((declarations) =>
    features("index", declarations),
  ),
  ...["element", "element-types", "board-element", "compare-element"].flatMap((declarations) =>
    features("element", declarations),
  ),
  ...features("element", "jsx").filter((feature) => feature.includes("IntrinsicElements")),
];
const present = [...new Set(all)].sort();
const promised = readFileSync(record, "utf8").split(/\r?\n/).filter(Boolean);
const missingFrom = (list) => (feature) => !list.includes(feature);
const problems = promised
  .filter(missingFrom(present))
  .map((lost) => `programs written against a release need: ${lost}`);
if (process.argv[2] === "record" && problems.length === 0) writeFileSync(record, `${present.join("\n")}\n`);
else problems.push(...present.filter(missingFrom(promised)).map((added) => `run "make api" to promise: ${added}`));
for (const problem of problems) console.error(problem);
process.exitCode = problems.length ? 1 : 0;
