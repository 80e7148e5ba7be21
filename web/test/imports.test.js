// The imports of web/src run one way.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";
import { test } from "node:test";

const src = new URL("../src/", import.meta.url);

/** Each may import those before it. */
const layers = [
  "i18n.ts",
  "engine",
  "board",
  "address",
  "ui",
  "recipe",
  "sandbox",
  "program",
  "game",
  "modes",
  "shell",
  "npm",
  "site",
];

const files = readdirSync(src, { recursive: true })
  .filter((file) => file.endsWith(".ts"))
  .map((file) => file.replaceAll(sep, "/"));

const imports = files.flatMap((file) =>
  [...readFileSync(new URL(file, src), "utf8").matchAll(/(?:from |import ?\(?)"(\..*)\.js"/g)].map(([, path]) => [
    file,
    `${posix.join(posix.dirname(file), path)}.ts`,
  ]),
);

const layerOf = (file) => layers.indexOf(file.split("/")[0]);

test("every file lies in a layer, and imports none above it", () => {
  assert.ok(imports.length > files.length);
  assert.deepEqual(
    files.filter((file) => layerOf(file) < 0),
    [],
  );
  assert.deepEqual(
    imports.filter(([file, imported]) => layerOf(imported) > layerOf(file)),
    [],
  );
});

// This also rules out a cycle between the folders of one layer.
test("within a layer a folder imports only from itself and the folders round it, so no mode knows another", () => {
  const sideways = imports.filter(
    ([file, imported]) => layerOf(file) === layerOf(imported) && !file.startsWith(`${posix.dirname(imported)}/`),
  );
  assert.deepEqual(sideways, []);
});

test("the style sheets do without :has(), which the oldest Firefox in the manual lacks", () => {
  assert.doesNotMatch(readFileSync(new URL("../../cmd/internal/page/dist/page.css", src), "utf8"), /:has\(/);
});
