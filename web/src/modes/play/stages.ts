// The journey's chapters, what each stage brings in, and its stars. The mazes are in cmd/internal/api/stages.go.
import type { palette } from "../../board/colours.js";
import { titles } from "../../engine/shared.js";
import type { Game } from "../../game/game.js";

type Wording = [en: string, ko: string];

export interface Chapter {
  name: Wording;
  colour: keyof typeof palette;
}

export const chapters: Chapter[] = [
  { name: ["The Meadow", "들판"], colour: "stack" },
  { name: ["The Hive", "벌집"], colour: "head" },
  { name: ["The Garden", "정원"], colour: "walk" },
  { name: ["The Bridges", "구름다리"], colour: "streak" },
  { name: ["The Tower", "안개 탑"], colour: "hunted" },
  { name: ["The Depths", "땅속 성"], colour: "frontier" },
];

export const stagesInChapter = 5;
export const lastStage = chapters.length * stagesInChapter;
export const mostStars = 3;

export const chapterOf = (stage: number): Chapter => chapters[Math.floor((stage - 1) / stagesInChapter)];

export const stagesOf = (chapter: Chapter): number[] =>
  Array.from({ length: stagesInChapter }, (_, i) => chapters.indexOf(chapter) * stagesInChapter + i + 1);

export const allStages = chapters.flatMap(stagesOf);

/** The name under which a stage's game is saved. */
export const stageId = (stage: number): string => `stage-${stage}`;

export const isFoggy = (stage: number): boolean => [24, 25, 28, 29, 30].includes(stage);

/** What a stage is the first to have. */
export interface Novelty {
  name: Wording;
  /** One line on a phone. */
  tip: Wording;
  /** The cells to point at. */
  examples?(game: Game): number[];
}

function carvedBy(algorithm: "dfs" | "kruskal" | "wilson", [en, ko]: Wording): Novelty {
  const { name } = titles[algorithm];
  return { name: [name.en, name.ko], tip: [`${name.en}: ${en}`, `${name.ko}: ${ko}`] };
}

const firstOnRoute = ({ maze }: Game, wanted: (cell: number) => boolean): number[] =>
  maze.route.filter(wanted).slice(0, 1);

export const novelties: Record<number, Novelty | undefined> = {
  1: {
    name: ["Start", "출발"],
    tip: ["Drag the pink dot to the star.", "분홍 점을 별까지 끌어 보세요."],
  },
  2: {
    name: ["Forks", "갈림길"],
    tip: ["A fork! Look ahead before you choose.", "갈림길입니다. 앞을 살피고 고르세요."],
    examples: (game) => firstOnRoute(game, (cell) => game.links(cell).length > 2),
  },
  3: carvedBy("dfs", ["it digs long, winding ways.", "길고 구불구불한 길을 팝니다."]),
  4: carvedBy("kruskal", ["it leaves many short dead ends.", "짧은 막다른 길을 많이 만듭니다."]),
  5: carvedBy("wilson", ["no habits, so expect anything.", "치우침 없이 어떤 미로든 나옵니다."]),
  6: {
    name: ["Hexagons", "육각형"],
    tip: ["Hexagons: up to six ways from a cell.", "육각형: 한 칸에서 길이 여섯 갈래까지 납니다."],
  },
  8: { name: ["Circles", "원"], tip: ["Circles: work your way to the middle.", "원: 고리를 돌아 가운데까지 가세요."] },
  11: { name: ["Outlines", "윤곽"], tip: ["Outlines: this maze fills a heart.", "윤곽: 미로가 하트 모양을 채웁니다."] },
  13: {
    name: ["Keys", "열쇠"],
    tip: ["Fetch the key, and its door opens.", "열쇠를 찾아오면 문이 열립니다."],
    examples: ({ maze }) => (maze.features.keys ?? []).map(({ cell }) => cell),
  },
  16: {
    name: ["Crossings", "교차로"],
    tip: ["Crossings: go straight over or under.", "교차로: 다리 위나 아래로 곧장 지나가세요."],
    examples: (game) =>
      firstOnRoute(game, (cell) => (game.maze.features.crossings ?? []).some((it) => it.cell === cell)),
  },
  19: {
    name: ["Zoom", "확대"],
    tip: ["A large one: pinch or scroll to zoom.", "큰 미로: 두 손가락이나 휠로 확대·축소하세요."],
  },
  21: {
    name: ["Floors", "층"],
    tip: ["Stairs: stand on one, then tap the dot.", "계단: 올라선 뒤 점을 누르세요."],
    examples: (game) => firstOnRoute(game, (cell) => game.stair(cell) !== undefined),
  },
  24: { name: ["Fog", "안개"], tip: ["Fog: it lifts wherever you go.", "안개: 걸어가는 곳마다 걷힙니다."] },
  26: {
    name: ["Dungeons", "던전"],
    tip: ["Dungeons: search the rooms for the key.", "던전: 방을 뒤져 열쇠를 찾으세요."],
  },
};

/** What a number of stars allows. */
export interface Allowance {
  stars: number;
  moves: number;
  hints: number;
}

/** For three stars, and for two. Fog and other floors hide the route, so they allow more moves. */
export function allowances(stage: number, { fewestMoves, maze }: Game): Allowance[] {
  const moves = Math.ceil(fewestMoves * (isFoggy(stage) || maze.floors.length > 1 ? 1.75 : 1.25));
  return [
    { stars: 3, moves, hints: 0 },
    { stars: 2, moves: 2 * moves, hints: 2 },
  ];
}

/** The best allowance that a game has kept to. Without one it earns a single star. */
export const allowanceKept = (stage: number, game: Game): Allowance | undefined =>
  allowances(stage, game).find((most) => game.moves <= most.moves && game.hints <= most.hints);
