import { ActiveLook, FrontierLook, SetsLook, WalkLook } from "../../board/replay/looks.js";
import { floodEnd, type Layers, type Timeline, timelineEnd } from "../../board/replay/timeline.js";
import type { Maze } from "../../engine/types.js";
import { number, t } from "../../i18n.js";
import { algorithmWords } from "../../ui/words.js";

/** What the algorithm does in the kinds of maze that are not its own tree. */
const roles: Record<string, [en: string, ko: string]> = {
  reveal: ["only steers the picture's route", "그림 속 길의 방향만 정함"],
  corridors: ["chooses which rooms are joined", "어느 방끼리 이을지만 정함"],
  rooms: ["digs the corridors between rooms", "방 사이의 복도만 만듦"],
  cave: ["digs only the tunnels", "굴 사이의 길만 만듦"],
  floors: ["carves each floor by itself", "층마다 따로 만듦"],
  weave: ["carves first, then come crossings", "먼저 만든 뒤 교차로를 넣음"],
};

/** What an algorithm is known for holds of its tree, and not of what was made from that. */
export function natureOf({ params }: Maze): string {
  const kind = Object.keys(roles).find((name) => params[name]);
  const { nature } = algorithmWords(params.algo);
  if (kind) return t(...roles[kind]);
  return params.braid || params.route || params.trim ? t(`at first: ${nature}`, `처음에는 ${nature}`) : nature;
}

const stageWords: Record<string, [en: string, ko: string]> = {
  partition: ["Partitioning the board", "판을 나누는 중"],
  room: ["Opening the rooms", "방을 만드는 중"],
  join: ["Joining it all up", "하나로 잇는 중"],
  reroute: ["Lengthening the route", "정답 길을 늘이는 중"],
  braid: ["Opening dead ends", "막다른 길을 뚫는 중"],
  fill: ["Filling dead ends", "막다른 길을 메우는 중"],
};

export function caption({ carving, pace, time, maze }: Timeline, layers: Layers): string {
  const { look } = carving;
  if (carving.finished && maze.route.length === 0) return t("No route", "길 없음");
  if (carving.finished) {
    if (time < floodEnd && layers.distances) return t("Colour spreads from the start", "출발점에서 색이 번집니다");
    return time < timelineEnd && layers.solution
      ? t("Drawing the solution", "정답 길을 그립니다")
      : t("Finished", "완성");
  }
  if (maze.params.reveal) return t("Row by row, to keep the secret", "그림을 숨기려 한 줄씩");
  if (maze.params.corridors && carving.stage === "fill") return t("The rest stays rock", "나머지는 바위로 남습니다");
  if (carving.stage) return t(...(stageWords[carving.stage] ?? ["", ""]));
  const hurried = pace.hurried(carving.position);
  if (hurried === "first") return t("First walk, sped up", "첫 걷기 · 빨리 감는 중");
  if (hurried === "last") return t("Last cells, sped up", "남은 칸 찾기 · 빨리 감는 중");
  const counted = (count: number, en: string, ko: string): string => t(en, ko).replace("#", number(count));
  if (look instanceof ActiveLook) {
    return maze.params.algo === "dfs"
      ? counted(look.active.size, "Stack: #", "스택 #칸")
      : counted(look.active.size, "Active: #", "후보 #칸");
  }
  if (look instanceof WalkLook) return counted(look.walk.length - look.done, "Walk: #", "걷는 길 #칸");
  if (look instanceof FrontierLook) return counted(look.frontier.size, "Frontier: #", "가장자리 #칸");
  if (look instanceof SetsLook) return counted(Math.max(1, carving.toJoin - carving.carved), "Sets: #", "집합 #개");
  return counted(carving.carved, "Passages: #", "통로 #개");
}
