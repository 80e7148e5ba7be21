import { follow, param } from "../address/address.js";
import { t } from "../i18n.js";
import { fill, h } from "../ui/dom.js";
import { keptMaze } from "./current.js";

/** Says what has become of a maze that the user edited or opened, where another one is on the screen. */
export class OwnMazeBar {
  readonly element = h("div", { className: "panel row own", role: "status", hidden: true });

  /** In the editor the current maze is the one on the screen, and a change takes the kept one's place. */
  refresh(editing = false): void {
    const [isCurrent, isKept] = [param("file") !== undefined && !editing, param("kept") !== undefined];
    this.element.hidden = !isCurrent && !isKept;
    const current = t(
      "Your own maze is the current one, for Solving, Edit, Play and Export. Choose a board to use that instead.",
      "지금 미로는 직접 고치거나 연 미로입니다. 길 찾기·고치기·풀기·내보내기에 쓰입니다. 아래 판을 누르면 그 판을 씁니다.",
    );
    const kept = editing
      ? t(
          "Your earlier maze is kept until you change this one.",
          "이 미로를 고치기 전까지는 앞서 만든 미로가 남아 있습니다.",
        )
      : t(
          "The marked board is the current maze. Your own is kept.",
          "표시된 판이 지금 미로입니다. 내 미로도 남아 있습니다.",
        );
    const link = h(
      "a",
      "button",
      isKept ? t("Back to my maze", "내 미로로 돌아가기") : t("Show my maze", "내 미로 보기"),
    );
    follow(link, () => ({
      ...(isKept && keptMaze()),
      mode: "learn",
      view: param("view") === "edit" ? "edit" : "solve",
      step: null,
    }));
    fill(this.element, h("p", "", isKept ? kept : current), link);
  }
}
