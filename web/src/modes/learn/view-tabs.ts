import { follow } from "../../address/address.js";
import { t } from "../../i18n.js";
import { h } from "../../ui/dom.js";

/** Learn shows how mazes are made and how they are solved, and lets one be changed by hand or made by code. */
export function viewTabs(current: "carve" | "search" | "solve" | "edit" | "code"): HTMLElement {
  const tab = (view: typeof current, label: string): HTMLElement =>
    follow(h("a", { id: `view-${view}`, ariaCurrent: view === current ? "page" : null }, label), () => ({
      view: view === "carve" ? null : view,
      step: null,
    }));
  return h(
    "nav",
    { className: "views", ariaLabel: t("Lessons", "배울 것") },
    tab("carve", t("Carving", "만들기")),
    tab("search", t("Searching", "탐색")),
    tab("solve", t("Solving", "길 찾기")),
    tab("edit", t("Edit", "고치기")),
    tab("code", t("Code", "코드")),
  );
}
