import { t } from "../i18n.js";
import { decodeBitmap } from "./bitmap.js";
import type { App } from "./current.js";
import { h } from "./dom.js";
import { openMaskEditor } from "./mask-editor.js";
import { button, field, select } from "./widgets.js";
import { named } from "./words.js";

/** The user's latest mask stays on offer in every mode, also while another is chosen. */
let ownMask = "";

/** A list of masks, and the way to the editor. */
export class MaskChoice {
  readonly elements: HTMLElement[];
  private readonly list: HTMLSelectElement;
  private readonly own = h("option", { hidden: true }, t("Your own", "직접 만든 것"));

  constructor({ catalog }: App, chosen: (mask: string, justMade: boolean) => void) {
    this.list = select("mask", [["", t("None", "없음")], ...named(catalog.outlines)], (mask) => chosen(mask, false));
    this.list.add(this.own);
    const paint = button(t("Paint, word or image…", "그리기·글자·그림…"), () =>
      openMaskEditor(ownMask, (mask) => {
        ownMask = mask;
        chosen(mask, true);
      }),
    );
    this.elements = [field(t("Mask", "마스크"), this.list), paint];
  }

  /** Shows a mask as chosen. Another, which is in use elsewhere, can still be had. */
  show(mask: string, other = ""): void {
    ownMask = decodeBitmap(mask) ? mask : ownMask || (decodeBitmap(other) ? other : "");
    Object.assign(this.own, { value: ownMask || "own", hidden: !ownMask, disabled: !ownMask });
    this.list.value = mask;
  }
}
