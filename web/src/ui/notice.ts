import { EngineError } from "../engine/types.js";
import { lang, t } from "../i18n.js";
import { fill, h } from "./dom.js";
import { button, iconButton } from "./widgets.js";

export const noticeBar = h("div", { className: "notice", role: "alert" });
// A view that fills the screen leaves room for it.
new ResizeObserver(() => {
  const room = noticeBar.offsetHeight && `${noticeBar.offsetHeight}px + var(--gap)`;
  document.documentElement.style.setProperty("--notice", `calc(${room || "0px"})`);
}).observe(noticeBar);

export function clearNotice(): void {
  fill(noticeBar);
  for (const aside of document.querySelectorAll("main .aside")) aside.remove();
  for (const control of document.querySelectorAll("main [aria-invalid]")) control.ariaInvalid = null;
}

export function notify(texts: string | string[], action?: HTMLElement): void {
  const lines = [texts].flat().map((text) => h("p", "", text));
  fill(noticeBar, h("div", "", ...lines), action, iconButton("close", t("Dismiss", "닫기"), clearNotice));
}

/** The controls whose names are not those of their parameters. */
const controlNames: Record<string, string[]> = { algo: ["algorithm"], levels: ["to", "level"] };

const controlsOf = (param: string): HTMLElement[] =>
  (controlNames[param] ?? [param])
    .flatMap((name) => [...document.getElementsByName(name)])
    .filter((each) => each.closest("main"));

const placeOf = (control: Element): HTMLElement | null =>
  control.closest(".size, .seed, .setting") ?? control.closest(".field, .title, .file, .switch");

/** Says something beside the control of a parameter, or else in the notice bar. */
export function sayBeside(param: string, text: string, kind: "problem" | "hint"): void {
  const named = controlsOf(param);
  const folded = named[0]?.closest("details");
  if (folded) folded.open = true;
  const control =
    named.find((each) => each === document.activeElement) ?? named.find((each) => placeOf(each)?.offsetParent);
  if (!control) {
    notify(text);
    return;
  }
  for (const older of document.querySelectorAll(`main .aside.${kind}`)) older.remove();
  const aside = h("p", { className: `aside ${kind}`, role: kind === "problem" ? "alert" : "status" }, text);
  placeOf(control)?.after(aside);
  if (kind === "hint") return;
  control.ariaInvalid = "true";
  aside.scrollIntoView({ block: "nearest" });
}

/** Repeats a line of the notice bar beside the control that it is about, which may be out of sight. */
export function repeatBeside(param: string, text: string): void {
  const place = controlsOf(param)
    .map(placeOf)
    .find((each) => each && !each.hidden && !each.closest(".card"));
  place?.after(h("p", { className: "aside repeated", ariaHidden: "true" }, text));
}

export function wasAborted(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}

export function explain(error: unknown): string {
  if (error instanceof EngineError) return error.text[lang()];
  reportError(error);
  return t("Something went wrong. Please reload the page.", "문제가 생겼습니다. 페이지를 새로 고쳐 주세요.");
}

export function blamed(error: unknown): string {
  return (error instanceof EngineError && error.text.param) || "";
}

/** Word of a server that has gone is taken back when it returns, and then recovered hears. */
export function showError(error: unknown, recovered = (): unknown => undefined): void {
  if (wasAborted(error)) return;
  sayBeside(blamed(error), explain(error), "problem");
  if (!(error instanceof EngineError)) return;
  const shown = noticeBar.firstChild;
  void error.recovery?.().then(() => {
    if (noticeBar.firstChild === shown) fill(noticeBar);
    recovered();
  });
}

/** Says that the engine is out of reach, and offers to try again. Any other error is shown as usual. */
export function showFailure(error: unknown, again: () => void): void {
  const retry = (): void => {
    clearNotice();
    again();
  };
  if (isUnreachable(error)) notify(explain(error), button(t("Try again", "다시 시도"), retry));
  else showError(error);
}

export const isUnreachable = (error: unknown): boolean => error instanceof EngineError && error.unreachable;

export function offerUpdate(): void {
  notify(
    t("A new version is ready.", "새 버전이 준비되었습니다."),
    button(t("Reload", "새로 고침"), () => location.reload()),
  );
}
