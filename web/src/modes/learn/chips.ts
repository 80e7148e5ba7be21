import { type Colour, css } from "../../board/colours.js";
import { t } from "../../i18n.js";
import { h } from "../../ui/dom.js";

export function chip(text: string, colour: Colour): HTMLElement {
  const element = h("li", "", text);
  element.style.background = css(colour);
  return element;
}

export function chips(items: HTMLElement[]): HTMLElement {
  return items.length ? h("ol", "chips", ...items) : h("p", "hint", t("Empty", "비어 있음"));
}
