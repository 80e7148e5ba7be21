import { number, t } from "../../../i18n.js";
import { fill, h } from "../../../ui/dom.js";
import type { Verdict } from "./verdict.js";

function wordsFor({ cells, passages, loops, areas, looped }: Verdict): [title: string, reason: string] {
  const [all, open, extra, apart, needed] = [cells, passages, loops, areas, areas - 1].map(number);
  if (areas > 1) {
    return [
      loops ? t("Cut off, and has loops", "끊겨 있고 순환도 있음") : t("Cut off in parts", "끊긴 곳이 있음"),
      t(
        `The cells fall into ${apart} areas. Walls to open between them: ${needed}.`,
        `칸이 ${apart}개 구역으로 나뉘어 있습니다. 구역 사이의 벽을 ${needed}개 열면 하나로 이어집니다.`,
      ),
    ];
  }
  if (loops > 0) {
    const advice = looped.length
      ? t("Close a wall across an orange line.", "주황색 선 위에 벽을 세워 보세요.")
      : t("They all lie inside rooms or caverns.", "모두 방이나 굴 안에 있습니다.");
    return [
      t("Has loops", "순환이 있음"),
      t(
        `Passages: ${open}, which is ${extra} more than a tree of ${all} cells has. ${advice}`,
        `통로가 ${open}개로, ${all}칸짜리 트리보다 ${extra}개 많습니다. ${advice}`,
      ),
    ];
  }
  return [
    t("Perfect", "완전 미로"),
    t(
      `Passages: ${open} = ${all} cells − 1. It is a spanning tree, with one way between any two cells.`,
      `통로 ${open}개 = ${all}칸 − 1. 어느 두 칸 사이에도 길이 하나뿐인 신장 트리입니다.`,
    ),
  ];
}

/** Says what a maze now is, and why. */
export class Report {
  readonly element = h("div", { className: "sentence verdict", role: "status" });

  show(verdict: Verdict): void {
    const [title, reason] = wordsFor(verdict);
    const { route, deadEnds } = verdict;
    const figures = [
      route.length
        ? t(`Route ${number(route.length)} cells`, `정답 길 ${number(route.length)}칸`)
        : t("No route", "길 없음"),
      t(`Dead ends ${number(deadEnds.length)}`, `막다른 길 ${number(deadEnds.length)}`),
    ].join(" · ");
    // A screen reader speaks whatever is put in, changed or not.
    if (this.element.textContent === title + figures + reason) return;
    fill(this.element, h("p", "row", h("b", "", title), h("span", "hint", figures)), h("p", "", reason));
  }
}
