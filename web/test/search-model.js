// The five searches as a textbook has them, with no heap and none of the page's code. It gives what the lesson must
// show after each step. A board has start, goals, mud, keys, links(cell) and estimate(cell).

const plural = (moves) => `${moves} move${moves === 1 ? "" : "s"}`;

export function model(board, method) {
  const [steps, nodes, open] = [[], new Map(), []];
  const key = { dijkstra: "g", greedy: "h", astar: "f" }[method];
  const memory = { bfs: "queue", dfs: "stack" }[method] ?? "heap";
  // A cell shows the state that was last touched there.
  const shown = new Map();
  const touch = (node) => shown.set(node.cell, node);
  const labelsOf = (node) => [
    node.name,
    ...(key === "f" ? [`${node.g}+${node.h}`, `=${node.f}`] : key ? [`${key} ${node[key]}`] : []),
  ];
  const say = (line, sentence, next) =>
    steps.push({
      line,
      sentence,
      next,
      labels: new Map([...shown].map(([cell, node]) => [cell, labelsOf(node)])),
      open: open.map((node) => (key ? `${node.name}: ${key} ${node[key]}` : node.name)),
    });
  const reach = (cell, parent) => {
    const held = board.keys.reduce((all, each, i) => (each.cell === cell ? all | (1 << i) : all), parent?.held ?? 0);
    const name = cell + 1 + [..."abcdef"].filter((_, i) => (held >> i) & 1).join("");
    const [g, h] = [parent ? parent.g + (board.mud.includes(cell) ? 5 : 1) : 0, key === "g" ? 0 : board.estimate(cell)];
    return { cell, held, name, parent, g, h, f: g + h, moves: parent ? parent.moves + 1 : 0 };
  };
  const neighbours = (node) =>
    board
      .links(node.cell)
      .filter(
        (next) =>
          !board.keys.some(({ door }, i) => !((node.held >> i) & 1) && door.includes(next) && door.includes(node.cell)),
      )
      .map((next) => reach(next, node));
  const add = (node) => {
    nodes.set(node.name, node);
    open.push(node);
    touch(node);
  };
  const keyNote = (node) =>
    node.held === node.parent.held ? "" : " A key lies there: with its letter, every cell counts as new.";
  const order = (a, b) => a[key] - b[key] || a.h - b.h || a.held - b.held || a.cell - b.cell;
  let explored = 0;

  function depthFirst() {
    for (explored = 1; open.length; ) {
      const top = open.at(-1);
      if (board.goals.includes(top.cell)) return top;
      const next = neighbours(top).find(({ name }) => !nodes.has(name));
      if (next) {
        add(next);
        explored++;
        say(
          "push that",
          `Cell ${next.name} is the first new neighbour of ${top.name}, so it goes on top of the stack.${keyNote(next)}`,
          next.cell,
        );
      } else {
        touch(open.pop());
        const back = top.parent ? ` The search backs up to ${top.parent.name}.` : "";
        say("pop it", `Cell ${top.name} has no new neighbour, so it leaves the stack.${back}`, top.parent?.cell);
      }
    }
  }

  function take() {
    const [node, rival] = key ? open.toSorted(order) : open;
    open.splice(open.indexOf(node), 1);
    touch(node);
    explored++;
    const rule =
      node.h < rival?.h
        ? "the smaller h"
        : node.held < rival?.held
          ? "the one without the later key"
          : "the lower number";
    const tie = rival?.[key] === node[key] ? ` Its tie with ${rival?.name} goes to ${rule}.` : "";
    const value = key === "f" ? `${node.g} + ${node.h} = ${node.f}` : node[key];
    const sentence = key
      ? `Cell ${node.name} has the smallest ${key}, ${value}, so it leaves the heap next.${tie}`
      : `Cell ${node.name} has waited longest, so it leaves the queue next. It is ${plural(node.moves)} from the start.`;
    say("take the cell", sentence, node.parent && node.cell);
    return node;
  }

  function byQueueOrHeap() {
    while (open.length) {
      const node = take();
      if (board.goals.includes(node.cell)) return node;
      for (const next of neighbours(node)) {
        const known = nodes.get(next.name);
        if (!known) {
          add(next);
          const g = `${board.mud.includes(next.cell) ? "It is mud, so" : "Its"} g = ${node.g} + ${next.g - node.g} = ${next.g}`;
          const end = { g: `heap. ${g}`, h: `heap. Its h = ${next.h}`, f: `heap. ${g}, h = ${next.h}, f = ${next.f}` }[
            key
          ];
          say(
            "add each new",
            `Cell ${next.name} is a new neighbour of ${node.name}, so it joins the ${end ?? "back of the queue"}.${keyNote(next)}`,
          );
        } else if ((key === "g" || key === "f") && next.g < known.g) {
          const was = known.g;
          touch(Object.assign(known, next));
          say(
            "update it",
            `Cell ${next.name} is open, but the way through ${node.name} is cheaper: its g falls from ${was} to ${next.g}, and its arrow turns.`,
          );
        }
      }
    }
  }

  add(reach(board.start));
  say(
    "put the start",
    `Only the start, cell ${open[0].name}, is known so far, so it goes ${method === "dfs" ? "on" : "into"} the ${memory}.`,
  );
  const goal = method === "dfs" ? depthFirst() : byQueueOrHeap();
  const route = [];
  if (goal) {
    say("goal, stop", `Cell ${goal.name} is the goal, so the search stops.`);
    for (let node = goal; route.unshift(node.cell) && node.parent && touch(node.parent); node = node.parent)
      say(
        "follow the arrows",
        `The arrow of cell ${node.name} points to ${node.parent.name}, so the route came from there.`,
      );
    say(
      "follow the arrows",
      `The arrows have led back to the start. The route has ${plural(goal.moves)} and costs ${goal.g}. Cells explored: ${explored}.`,
    );
  } else
    say(
      "not empty",
      `The ${memory} is empty, and the goal was never reached: there is no route. Cells explored: ${explored}.`,
    );
  return { steps, route, result: [explored, goal?.moves ?? "–", goal?.g ?? "–"] };
}
