import { t } from "../../../i18n.js";
import { markNames } from "../../../sandbox/protocol.js";
import { h } from "../../../ui/dom.js";

/** All that the code can call. */
export function reference(): HTMLElement {
  const entries = [
    ["function* carve(maze)", t("Opens walls until the maze is whole.", "미로가 다 될 때까지 벽을 엽니다.")],
    [
      "function* solve(maze)",
      t("Returns the cells from the start to the goal.", "출발부터 도착까지의 칸 목록을 돌려줍니다."),
    ],
    [
      "yield",
      t(
        "Ends a step. Give it a cell to point at, or a text to show.",
        "한 단계를 끝냅니다. 가리킬 칸이나 보여 줄 글을 줄 수 있습니다.",
      ),
    ],
    ["console.log(…)", t("Shows under the board, at its step.", "그 단계에서 판 아래에 보여 줍니다.")],
    ["maze.cells", t("All the cells, as the numbers on the board.", "모든 칸. 판에 적힌 번호입니다.")],
    ["maze.start, maze.goal", t("The dot and the star.", "점과 별이 있는 칸.")],
    ["maze.neighbours(cell)", t("The cells beside it, wall or no wall.", "벽이 있든 없든 맞닿은 칸들.")],
    ["maze.links(cell)", t("Those of them with no wall between.", "그중 사이에 벽이 없는 칸들.")],
    ["maze.open(a, b)", t("Opens the wall between two neighbours.", "이웃한 두 칸 사이의 벽을 엽니다.")],
    [
      "maze.mark(cell, mark)",
      t(
        `Colours a cell by a number, or by name: ${markNames.join(", ")}. No mark clears it.`,
        `칸을 번호나 이름(${markNames.join(", ")})으로 칠합니다. 표시를 빼면 지웁니다.`,
      ),
    ],
    [
      "maze.random(n)",
      t("A whole number from 0 to n − 1, which the seed decides.", "시드가 정하는, 0부터 n − 1까지의 정수."),
    ],
    [
      "maze.pick(list), maze.shuffle(list)",
      t("A random item; the list in random order.", "무작위로 고른 항목, 무작위로 섞은 목록."),
    ],
  ];
  const keys = t(
    "Ctrl+Enter runs the code. Tab indents, and after Escape it leaves the editor.",
    "Ctrl+Enter로 실행합니다. Tab은 들여쓰기이고, Esc 다음의 Tab은 편집기를 벗어납니다.",
  );
  return h(
    "section",
    "panel stack options reference",
    h("h2", "", t("What the code can use", "코드에서 쓸 수 있는 것")),
    h("dl", "", ...entries.map(([name, meaning]) => h("div", "", h("dt", "", name), h("dd", "", meaning)))),
    h("p", "hint", keys),
  );
}
