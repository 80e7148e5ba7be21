import { t } from "../../../i18n.js";
import type { Lesson } from "./lesson.js";
import { binaryTree, depthFirst, kruskal, wilson } from "./main-lessons.js";
import { aldousBroder, division, eller, growingTree, huntAndKill, prim, sidewinder } from "./more-lessons.js";

const plain = (): Lesson => ({
  idea: "",
  memory: "",
  code: [],
  explain: ({ kind, a, b }) => [
    -1,
    kind === "carve"
      ? t(`Carve from ${a} to ${b}.`, `${a}번에서 ${b}번으로 뚫습니다.`)
      : t(`Look at ${a}.`, `${a}번을 살핍니다.`),
  ],
});

const lessons: Record<string, () => Lesson> = {
  dfs: depthFirst,
  kruskal,
  wilson,
  "binary-tree": binaryTree,
  prim,
  eller,
  sidewinder,
  "hunt-and-kill": huntAndKill,
  "aldous-broder": aldousBroder,
  division,
  "growing-tree": growingTree,
};

export function lessonFor(algorithm: string): Lesson {
  return (lessons[algorithm] ?? plain)();
}
