// Times the npm package's paths beside PathFinding.js, by turns, on the same maze and the same pairs of cells.
import finding from "pathfinding";
import { load } from "../../dist/npm/index.js";

const level = await load({ width: 100, braid: 0.2, seed: 1 });
const tiles = new finding.Grid(level.tiles().map((row) => row.map(Number)));
const tile = (cell) => level.point(cell).map((at) => 2 * at + 1);
const pairs = Array.from({ length: 400 }, (_, i) => [(i * 7919) % level.length, (i * 104_729 + 5000) % level.length]);
const ends = pairs.map((pair) => pair.flatMap(tile));
const finder = new finding.AStarFinder();

function milliseconds(work) {
  const began = performance.now();
  const result = work();
  return [performance.now() - began, result];
}

const rounds = Array.from({ length: 5 }, () => {
  const [ours, paths] = milliseconds(() => pairs.map(([from, to]) => level.path(from, to)));
  // A search spoils the peer's grid, so it needs a copy each time. The copy is timed apart.
  let [searching, copying] = [0, 0];
  for (const [i, pair] of ends.entries()) {
    const [copyTime, copy] = milliseconds(() => tiles.clone());
    const [searchTime, path] = milliseconds(() => finder.findPath(...pair, copy));
    if (path.length !== 2 * paths[i].length - 1) throw new Error(`the paths of pair ${i} differ in length`);
    [searching, copying] = [searching + searchTime, copying + copyTime];
  }
  return [ours, searching + copying, searching].map((total) => total / pairs.length);
});
const [ours, peer, bare] = [0, 1, 2].map((i) => rounds.map((round) => round[i]).sort((a, b) => a - b)[2]);
console.log("\n| A path in JavaScript, 100×100 with loops | ms | Ratio |\n|---|--:|--:|");
console.log(`| \`level.path\` | ${ours.toFixed(3)} | |`);
console.log(`| PathFinding.js, A* | ${peer.toFixed(2)} | ${(peer / ours).toFixed(0)}× |`);
console.log(`| the same, without the copy of its grid | ${bare.toFixed(2)} | ${(bare / ours).toFixed(0)}× |`);
