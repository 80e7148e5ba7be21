// The prepared boards. Links name them, so their walls, mud and ends never change.
import type { SearchMethod } from "../../../engine/shared.js";
import type { Params } from "../../../engine/types.js";
import { t } from "../../../i18n.js";

export interface Prepared {
  title: string;
  /** What it is there to show. */
  point: string;
  method: SearchMethod;
  /** The request for its maze, and the changes to that. */
  maze: Params;
  edits: Params;
}

const field = { field: "8x6" };

export const preparedBoards = (): Map<string, Prepared> =>
  new Map(
    Object.entries<Prepared>({
      mud: {
        title: t("Through the mud, or round it", "진흙을 건널까, 돌아갈까"),
        point: t(
          "Breadth-first counts moves, so it wades through the mud. Dijkstra counts cost, and goes round.",
          "너비 우선은 이동 횟수만 세므로 진흙을 건넙니다. 다익스트라는 비용을 세므로 돌아갑니다.",
        ),
        method: "bfs",
        maze: field,
        edits: { from: "16", to: "23", mud: "11,12,13,19,20,21,27,28,29,35,36,37" },
      },
      trap: {
        title: t("A trap for greedy", "탐욕 탐색의 함정"),
        point: t(
          "Greedy heads straight for the goal, and is trapped in the cup. It gets out by a longer route than A* finds.",
          "탐욕 탐색은 도착만 보고 달리다 컵 안에 갇힙니다. 빠져나와 찾은 길도 A*의 길보다 깁니다.",
        ),
        method: "greedy",
        maze: field,
        edits: {
          from: "16",
          to: "23",
          walls: "2-10,3-11,4-12,5-13,13-14,21-22,29-30,34-42,36-44,37-38,37-45",
        },
      },
      fewer: {
        title: t("A* against Dijkstra", "A*와 다익스트라"),
        point: t(
          "A* finds a route of the same cost as Dijkstra's, and explores far fewer cells, because h steers it.",
          "A*는 다익스트라와 비용이 같은 길을 찾으면서도, h가 방향을 잡아 주어 훨씬 적은 칸만 살펴봅니다.",
        ),
        method: "astar",
        maze: field,
        edits: { from: "26", to: "23", mud: "20,21,28,29,37", walls: "22-23,30-31" },
      },
      perfect: {
        title: t("A perfect maze", "완전 미로"),
        point: t(
          "A perfect maze has one route between any two cells, so all five find the same. Only the work differs.",
          "완전 미로에서는 두 칸 사이의 길이 하나뿐이라 다섯 방법이 모두 같은 길을 찾습니다. 살펴보는 칸만 다릅니다.",
        ),
        method: "dfs",
        maze: { algo: "wilson", size: "8x6", seed: "7" },
        edits: {},
      },
      field: {
        title: t("An open field", "빈 들판"),
        point: "",
        method: "bfs",
        maze: field,
        edits: { from: "17", to: "30" },
      },
    }),
  );
