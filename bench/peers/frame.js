// Usage: node frame.js EARLIER_PACKAGE
// Times what a game asks in every frame, by turns beside rot.js and beside an earlier build of the npm package.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { FOV } from "rot-js";
import { load } from "../../dist/npm/index.js";

const earlier = await import(pathToFileURL(resolve(process.argv[2], "index.js")));

/** The median microseconds of each kind of call, over rounds in which they take turns. */
function microseconds(count, ...calls) {
  const rounds = Array.from({ length: 9 }, () =>
    calls.map((call) => {
      const began = performance.now();
      for (let i = 0; i < count; i++) call(i);
      return (1000 * (performance.now() - began)) / count;
    }),
  );
  return calls.map((_, i) => rounds.map((round) => round[i]).sort((a, b) => a - b)[4]);
}

const row = (name, ours, other) =>
  console.log(`| ${name} | ${ours.toFixed(1)} | ${other.toFixed(1)} | ${(other / ours).toFixed(1)}× |`);
console.log("\n| In JavaScript | µs | The other, µs | Ratio |\n|---|--:|--:|--:|");

const dungeon = (await load({ width: 40, height: 22, rooms: 12, corridors: "straight", seed: 1 })).asTiles();
const [walls, radius] = [dungeon.tiles(), 12];
const floor = Array.from({ length: dungeon.length }, (_, tile) => tile).filter((tile) => dungeon.contains(tile));
const places = floor.map((tile) => dungeon.point(tile));
for (const [name, Method] of Object.entries({
  precise: FOV.PreciseShadowcasting,
  recursive: FOV.RecursiveShadowcasting,
})) {
  const peer = new Method((x, y) => walls[y]?.[x] === false);
  const times = microseconds(
    floor.length,
    (i) => dungeon.fieldOfView(floor[i], radius),
    (i) => {
      const seen = [];
      peer.compute(...places[i], radius, (x, y) => seen.push(y * dungeon.width + x));
    },
  );
  row(`\`fieldOfView\` on 81×45 tiles, radius ${radius}; rot.js's ${name} shadowcasting`, ...times);
}

const spec = { width: 40, braid: 0.5, seed: 1 };
const levels = [await load(spec), await earlier.load(spec)];
const place = (i) => [(i % 40) + 0.5, (Math.floor(i / 40) % 40) + 0.5];
for (const [name, call] of Object.entries({
  cellAt: (level, i) => level.cellAt(...place(i)),
  visible: (level, i) => level.visible(i % 1500, (i % 1500) + [1, 3, 40, 82][i % 4]),
  slide: (level, i) => level.slide(...place(i), 0.3 * Math.cos(i), 0.3 * Math.sin(i), 0.25),
})) {
  row(
    `\`${name}\` on 40×40 cells; the earlier build`,
    ...microseconds(3200, ...levels.map((level) => (i) => call(level, i))),
  );
}
