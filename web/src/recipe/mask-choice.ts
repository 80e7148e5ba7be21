import { t } from "../i18n.js";
import { h } from "../ui/dom.js";
import type { App } from "../ui/mode.js";
import { button, field, type Option, select } from "../ui/widgets.js";
import { named } from "../ui/words.js";
import { decodeBitmap } from "./bitmap.js";
import { titleOf } from "./fields.js";
import { openMaskEditor } from "./mask-editor.js";

/** The user's latest mask stays on offer in every mode, also while another is chosen. */
let ownMask = "";

interface Wording {
  name: string;
  /** The button that opens the editor. */
  own: string;
  /** The choices before the outlines. */
  first: Option[];
}

/** A list of masks, and the way to the editor. */
export class MaskChoice {
  readonly elements: HTMLElement[];
  private readonly list: HTMLSelectElement;
  private readonly own = h("option", { hidden: true }, t("Your own", "직접 만든 것"));

  constructor(
    { catalog }: App,
    chosen: (mask: string, justMade: boolean) => void,
    {
      name = "mask",
      own = t("Paint, word or image…", "직접 그리기·글자·이미지…"),
      first = [["", t("None", "없음")]],
    }: Partial<Wording> = {},
  ) {
    this.list = select(name, [...first, ...named(catalog.outlines)], (mask) => chosen(mask, false));
    this.list.add(this.own);
    const paint = button(own, () =>
      openMaskEditor(ownMask, name === "reveal", (mask) => {
        ownMask = mask;
        chosen(mask, true);
      }),
    );
    this.elements = [field(titleOf(name), this.list), paint];
  }

  /** Shows a mask as chosen. Another, which is in use elsewhere, can still be had. */
  show(mask: string, other = ""): void {
    ownMask = decodeBitmap(mask) ? mask : ownMask || (decodeBitmap(other) ? other : "");
    Object.assign(this.own, { value: ownMask || "own", hidden: !ownMask, disabled: !ownMask });
    this.list.value = mask;
  }
}
