import { css, palette } from "../board/colours.js";
import { t } from "../i18n.js";
import { h, setText } from "../ui/dom.js";
import { button } from "../ui/widgets.js";
import type { Game } from "./game.js";
import { Overlay } from "./overlay.js";

/** What the board says and offers where the player stands: at a locked door, on a stair, or out of view. */
export class Prompts {
  private readonly locked = h("p", { className: "locked", role: "status" });
  private readonly stair: HTMLButtonElement;
  private readonly back: HTMLButtonElement;
  readonly element: HTMLElement;
  readonly overlay: Overlay;

  constructor(takeStair: () => void, lookBack: () => void) {
    this.stair = button("", takeStair, "primary");
    this.back = button("", lookBack);
    this.element = h("div", "prompts", this.locked, this.stair, this.back);
    this.overlay = new Overlay(this.element, [
      [0.5, 1],
      [0.5, 0],
      [0, 0.5],
      [1, 0.5],
    ]);
    // The elements have no style sheet of the page's. Half the width leaves room for the small map.
    Object.assign(this.element.style, { display: "grid", gap: "4px", width: "max-content", maxWidth: "50%" });
    Object.assign(this.locked.style, {
      padding: "6px 10px",
      borderRadius: "10px",
      background: css(palette.background),
      color: css(palette.head),
      textAlign: "center",
      pointerEvents: "none",
    });
    for (const { style } of [this.stair, this.back]) Object.assign(style, { padding: "0 14px", whiteSpace: "normal" });
    for (const { style } of [this.locked, this.stair, this.back]) style.display = "none";
  }

  show(game: Game, inView: boolean): void {
    const stair = game.stair();
    const upOrDown = (stair ?? 0) > game.at ? t("Go upstairs", "올라가기") : t("Go downstairs", "내려가기");
    const texts = new Map<HTMLElement, string | false>([
      [
        this.locked,
        game.keyNeeded >= 0 && t("Locked. Find the key that matches.", "잠겼습니다. 맞는 열쇠를 찾으세요."),
      ],
      [this.stair, stair !== undefined && upOrDown],
      [this.back, !inView && t("Back to the dot", "내 위치로")],
    ]);
    for (const [element, text] of texts) {
      element.style.display = text && !game.won ? "" : "none";
      setText(element, text || "");
    }
  }
}
