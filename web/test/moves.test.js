// The terminal's game is held to the same file.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { serve, table } from "./harness.js";
import { load } from "./sources.js";

const { centre, Engine, Game } = await load("engine/engine", "game/game", "board/layout");
const server = await serve();
after(server.stop);
const engine = new Engine(async (operation, { params, body }) => {
  const url = `${server.url}api/v1/${operation}?${new URLSearchParams(params)}`;
  return (await fetch(url, { method: body ? "POST" : "GET", body })).arrayBuffer();
});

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
