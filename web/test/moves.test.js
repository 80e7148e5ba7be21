// The terminal's game is held to the same file.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { table } from "./harness.js";
import { load, startEngine } from "./sources.js";

const { centre, Game } = await load("game/game", "board/layout");
const engine = await startEngine(after);

test("the page's game agrees with the file of moves", async () => {
  const rows = table("testdata/moves.tsv");
  assert.ok(rows.length >= 20);
  for (const [text, actions, ...want] of rows) {
    const source = text.includes("/") ? { params: {}, body: text.replaceAll("/", "\n") } : { params: { code: text } };
    const game = new Game(await engine.maze(source));
    for (const [verb, cell] of actions.split(" ").map((action) => action.split(":"))) {
      if (verb === "hint") game.hint();
      else if (verb === "step") game.move(Number(cell));
      else {
        const [from, to] = [game.at, Number(cell)].map((each) => centre(game.maze.layout, each));
        game.run([to[0] - from[0] + 1e-9, to[1] - from[1] + 1e-9]);
      }
    }
    const got = [game.moves, game.hints, `[${game.trail.join(" ")}]`, `[${game.hinted.join(" ")}]`, game.won];
    assert.deepEqual(got.map(String), want, `${text}: ${actions}`);
  }
});

test("a door that has been dug round is entered from no side, and blocks no tile but its own", async () => {
  const room = { version: 2, tiles: true, width: 3, height: 3, cells: [3, 7, 6, 11, 15, 14, 9, 13, 12] };
  const body = JSON.stringify({ ...room, start: 0, goals: [8], keys: [{ cell: 6, door: [3, 4], span: [4, 4] }] });
  const game = new Game(await engine.maze({ params: {}, body }));
  const reached = [1, 4, 2, 5, 4, 2, 1, 0, 3, 4, 6, 3, 4].map((cell) => {
    game.move(cell);
    return game.at;
  });
  assert.deepEqual(reached, [1, 1, 2, 5, 5, 2, 1, 0, 3, 3, 6, 3, 4]);
});
