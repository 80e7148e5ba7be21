import { t } from "../i18n.js";

type Wording = [en: string, ko: string];

const algorithms: Record<string, [name: Wording, nature: Wording]> = {
  dfs: [
    ["Depth-first", "깊이 우선"],
    ["long corridors, few branches", "긴 복도 · 갈래 적음"],
  ],
  kruskal: [
    ["Kruskal", "크루스칼"],
    ["many short branches", "짧은 갈래 많음"],
  ],
  wilson: [
    ["Wilson", "윌슨"],
    ["every maze equally likely", "고르게 무작위"],
  ],
  "binary-tree": [
    ["Binary tree", "이진 트리"],
    ["right or down always wins", "오른쪽·아래로만 가면 도착"],
  ],
  prim: [
    ["Prim", "프림"],
    ["spreads from one cell", "한 칸에서 사방으로 번짐"],
  ],
  eller: [
    ["Eller", "엘러"],
    ["one row at a time", "한 줄씩 차례로"],
  ],
  sidewinder: [
    ["Sidewinder", "사이드와인더"],
    ["runs that open upwards", "가로 구간마다 위로 한 곳"],
  ],
  "hunt-and-kill": [
    ["Hunt-and-kill", "헌트 앤 킬"],
    ["long corridors, no stack", "긴 복도 · 스택 없음"],
  ],
  "aldous-broder": [
    ["Aldous-Broder", "올더스-브로더"],
    ["even, but slow to finish", "고르지만 마무리가 느림"],
  ],
  division: [
    ["Division", "재귀 분할"],
    ["long straight walls", "길고 곧은 벽"],
  ],
  "growing-tree": [
    ["Growing tree", "자라는 나무"],
    ["corridors or branches", "복도와 갈래를 조절"],
  ],
};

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
  corners: ["Corners", "양 끝"],
  farthest: ["Farthest apart", "가장 먼 두 칸"],
  border: ["Farthest on the outline", "테두리에서 가장 먼 두 칸"],
  centre: ["To the centre", "가운데로"],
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

// Whatever the engine knows and this table does not goes by its own name.
function titled(id: string, entry?: [Wording, Wording]): Titled {
  return entry ? { name: t(...entry[0]), nature: t(...entry[1]) } : { name: id, nature: "" };
}

export const algorithmWords = (id: string): Titled => titled(id, algorithms[id]);
export const methodWords = (id: string): Titled => titled(id, methods[id]);
export const nameOf = (id: string): string => (names[id] ? t(...names[id]) : id);

export function named(ids: readonly string[]): [string, string][] {
  return ids.map((id) => [id, nameOf(id)]);
}
