import { titles } from "../engine/shared.js";
import type { Catalog, Maze } from "../engine/types.js";
import { type Message, say, t } from "../i18n.js";

type Wording = [en: string, ko: string];

const names: Record<string, Wording> = {
  square: ["Squares", "사각형"],
  hex: ["Hexagons", "육각형"],
  triangle: ["Triangles", "삼각형"],
  circle: ["Circle", "원"],
  heart: ["Heart", "하트"],
  star: ["Star", "별"],
  diamond: ["Diamond", "마름모"],
  disc: ["Disc", "동그라미"],
  ring: ["Ring", "고리"],
  moon: ["Moon", "달"],
  flower: ["Flower", "꽃"],
  tree: ["Tree", "나무"],
  house: ["House", "집"],
  cat: ["Cat", "고양이"],
  mix: ["A mix", "골고루"],
  preschool: ["Preschool", "유아"],
  kids: ["Kids", "어린이"],
  adults: ["Adults", "어른"],
  animals: ["Animals", "동물"],
  ocean: ["Ocean", "바다"],
  space: ["Space", "우주"],
  colour: ["Colour", "컬러"],
  black: ["Black", "흑백"],
  corners: ["Corners", "양 끝"],
  farthest: ["Farthest apart", "가장 먼 두 칸"],
  border: ["Farthest on the outline", "테두리에서 가장 먼 두 칸"],
  centre: ["To the centre", "가운데로"],
  random: ["At random", "무작위"],
  winding: ["Winding", "구불구불하게"],
  straight: ["Straight", "곧게"],
  join: ["Join them", "다리로 잇기"],
  largest: ["Keep the largest", "가장 큰 것만"],
};

const methods: Record<string, [name: Wording, nature: Wording]> = {
  bfs: [
    ["Breadth-first", "너비 우선"],
    ["nearest cells first", "가까운 칸부터"],
  ],
  dfs: [
    ["Depth-first", "깊이 우선"],
    ["one way to its end", "한 길을 끝까지"],
  ],
  dijkstra: [
    ["Dijkstra", "다익스트라"],
    ["cheapest cell first", "비용이 적은 칸부터"],
  ],
  greedy: [
    ["Greedy best-first", "탐욕 최선 우선"],
    ["nearest to the goal first", "도착에 가까운 칸부터"],
  ],
  astar: [
    ["A*", "A*"],
    ["most promising cell first", "유망한 칸부터"],
  ],
  "wall-follower": [
    ["Wall follower", "벽 따라가기"],
    ["right hand on the wall", "오른손을 벽에 대고"],
  ],
  "dead-end-filling": [
    ["Dead-end filling", "막다른 길 메우기"],
    ["what is left is the route", "남는 것이 정답 길"],
  ],
};

export interface Titled {
  name: string;
  nature: string;
}

// Whatever the engine knows and these tables do not goes by its own name.
export function algorithmWords(id: string): Titled {
  if (id === "mine") return { name: t("Mine", "내 코드"), nature: t("your own code", "직접 짠 알고리즘") };
  const known: Record<string, Record<keyof Titled, Message>> = titles;
  return known[id] ? { name: say(known[id].name), nature: say(known[id].nature) } : { name: id, nature: "" };
}

export function algorithmOptions({ algorithms }: Catalog): [string, string][] {
  return algorithms.map((id) => [id, algorithmWords(id).name]);
}

export function methodWords(id: string): Titled {
  return methods[id] ? { name: t(...methods[id][0]), nature: t(...methods[id][1]) } : { name: id, nature: "" };
}

export const nameOf = (id: string): string => (names[id] ? t(...names[id]) : id);

export function named(ids: readonly string[]): [string, string][] {
  return ids.map((id) => [id, nameOf(id)]);
}

/** The shapes whose size is not columns by rows. */
const sizes: Record<string, (width: number) => Wording> = {
  circle: (rings) => [`${rings} rings`, `고리 ${rings}개`],
};

export function sizeWords({ shape, width, height }: Maze): string {
  return sizes[shape] ? t(...sizes[shape](width)) : `${width}×${height}`;
}
