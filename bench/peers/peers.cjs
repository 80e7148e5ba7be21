// Usage: node peers.cjs TASK SIZE SEED. Prints CPU ns a cell and the share of dead ends.
const { generate } = require("@sbj42/maze-generator");
const rot = require("rot-js");

const [task, sizeText, seed] = process.argv.slice(2);
const size = Number(sizeText);

// Each task makes a maze, and returns a function that lists a cell's open sides.
const sbj42 = (plugin) => (n) => {
  const maze = generate(n, n, { generator: require(`@sbj42/maze-generator-${plugin}`) });
  return (x, y) => {
    const cell = maze.cell(x, y);
    return [cell.north(), cell.east(), cell.south(), cell.west()];
  };
};

function eller(n) {
  const side = 2 * n + 1;
  const walls = new Uint8Array(side * side);
  rot.RNG.setSeed(Number(seed) + 1);
  new rot.Map.EllerMaze(side, side).create((x, y, wall) => {
    walls[y * side + x] = wall;
  });
  return (x, y) => [1, -1, side, -side].map((step) => !walls[(2 * y + 1) * side + 2 * x + 1 + step]);
}

const make = { dfs: sbj42("backtrack"), prim: sbj42("prim"), eller }[task];
make(300); // lets the compiler warm up
const before = process.cpuUsage();
const sides = make(size);
const { user, system } = process.cpuUsage(before);

let deadEnds = 0;
for (let y = 0; y < size; y++) {
  for (let x = 0; x < size; x++) {
    if (sides(x, y).filter(Boolean).length === 1) deadEnds++;
  }
}
console.log(((user + system) * 1000) / size ** 2, deadEnds / size ** 2);
