import { EngineError } from "../engine/types.js";
import { lang, t } from "../i18n.js";
import { fill, h } from "./dom.js";
import { button, iconButton } from "./widgets.js";

export const noticeBar = h("div", { className: "notice", role: "alert" });

export function clearNotice(): void {
  fill(noticeBar);
}

export function notify(text: string, action?: HTMLElement): void {
  fill(noticeBar, h("p", "", text), action, iconButton("close", t("Dismiss", "닫기"), clearNotice));
}

export function wasAborted(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}

export function explain(error: unknown): string {
  if (error instanceof EngineError) return error.text[lang()];
  reportError(error);
  return t("Something went wrong. Please reload the page.", "문제가 생겼습니다. 페이지를 새로 고쳐 주세요.");
}

export function complain(error: unknown): void {
  if (!wasAborted(error)) notify(explain(error));
}

export function offerUpdate(): void {
  notify(
    t("A new version is ready.", "새 버전이 준비되었습니다."),
    button(t("Reload", "새로 고침"), () => location.reload()),
  );
}
