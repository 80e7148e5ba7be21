import { t } from "../i18n.js";
import { type Child, fill, h, svg } from "./dom.js";

const icons = {
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  again: "M4 12a8 8 0 1 0 3-6.2L4 8.5M4 3.5v5h5",
  back: "M15 6l-6 6 6 6",
  forward: "M9 6l6 6-6 6",
  end: "M6 6l9 6-9 6zM18 6v12",
  dice: "M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8.5 8.5h.01M15.5 15.5h.01M12 12h.01",
  export: "M12 15V4M8 8l4-4 4 4M5 13v6h14v-6",
  open: "M3 18V6h6l2 2h8v3M3 18l3-7h16l-3 7z",
  close: "M6 6l12 12M18 6L6 18",
  undo: "M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  share: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  saved: "M7 4h10v16l-5-4-5 4z",
  bin: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  flag: "M6 21V4h12l-3 4 3 4H6",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  endless: "M12 12c-2-3-3.5-4-5-4a4 4 0 0 0 0 8c1.5 0 3-1 5-4s3.5-4 5-4a4 4 0 0 1 0 8c-1.5 0-3-1-5-4z",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
};

export type Icon = keyof typeof icons;

export function icon(name: Icon): SVGElement {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: icons[name] }));
}

export function button(label: string, onclick: () => void, className = ""): HTMLButtonElement {
  return h("button", { type: "button", className, onclick }, label);
}

/** The label is always spoken; the style sheet decides whether it is also seen. */
export function iconButton(name: Icon, label: string, onclick: () => void, className = "bare"): HTMLButtonElement {
  return h(
    "button",
    { type: "button", className, onclick, title: label, ariaLabel: label },
    icon(name),
    h("span", "", label),
  );
}

export function field(label: string, ...controls: Child[]): HTMLLabelElement {
  return h("label", "field", h("span", "", label), ...controls);
}

/** Two figures in a line, each after its label. */
export function figures(...pairs: [first: Figure, second: Figure]): HTMLElement {
  const [first, second] = pairs.map(([label, value]) => h("span", "", `${label} `, value));
  return h("p", "numbers", first, h("i", "", " · "), second);
}

type Figure = [label: string, value: HTMLElement];

/** A box whose text the page leaves alone from the first letter typed until it is entered. */
export function textBox(
  properties: Partial<Pick<HTMLInputElement, "name" | "type" | "min" | "max" | "inputMode" | "maxLength">>,
  entered: (text: string) => void,
): TextBox {
  const input = h("input", { ...properties, autocomplete: "off", spellcheck: false });
  let typing = false;
  input.addEventListener("input", () => (typing = true));
  input.onblur = () => (typing = false);
  input.onchange = () => {
    typing = false;
    entered(input.value);
  };
  return {
    input,
    show(text) {
      if (!typing) input.value = text;
    },
  };
}

export interface TextBox {
  input: HTMLInputElement;
  show(text: string): void;
}

export type Option = [value: string, label: string];

export function select(
  name: string,
  options: Option[],
  changed: (value: string) => void = () => {},
): HTMLSelectElement {
  const element = h("select", { name }, ...options.map(([value, label]) => h("option", { value }, label)));
  element.onchange = () => changed(element.value);
  return element;
}

/** Selects a value. One that the list lacks is added for as long as it is chosen. */
export function choose(element: HTMLSelectElement, value: string, label = value): void {
  element.querySelector(".added")?.remove();
  if (![...element.options].some((option) => option.value === value))
    element.add(h("option", { value, className: "added" }, label));
  element.value = value;
}

/** Fills a list anew. The options with a reason against them are disabled, and stand last, under that reason. */
export function offer(element: HTMLSelectElement, options: Option[], reasonAgainst: (value: string) => string): void {
  const reasons = options.map(([value]) => reasonAgainst(value));
  // A list that is open would close.
  if (element.dataset.offered === `${options} ${reasons}`) return;
  element.dataset.offered = `${options} ${reasons}`;
  const under = (reason: string): HTMLElement[] =>
    options
      .filter((_, i) => reasons[i] === reason)
      .map(([value, label]) => h("option", { value, disabled: reason !== "" }, label));
  const groups = [...new Set(reasons)].filter(Boolean).map((label) => h("optgroup", { label }, ...under(label)));
  fill(element, ...under(""), ...groups);
}

/** A key to colours and marks. A mark is the name of a colour, and may go on with a class of the style sheet. */
export function legend(...keys: [mark: string, text: string][]): HTMLElement {
  const items = keys.map(([mark, text]) => {
    const [colour, form = ""] = mark.split(" ");
    const swatch = h("span", `swatch ${form}`);
    swatch.style.setProperty("--colour", `var(--${colour})`);
    return h("li", "", swatch, text);
  });
  return h("ul", "legend", ...items);
}

export interface Switch {
  element: HTMLLabelElement;
  input: HTMLInputElement;
}

export function toggle(name: string, label: string, changed: (on: boolean) => void = () => {}): Switch {
  const input = h("input", { type: "checkbox", role: "switch", name, onchange: () => changed(input.checked) });
  return { element: h("label", "switch", input, label), input };
}

/** Has a "toggle" event when a dialog opens or closes, which dialogs themselves lack in older browsers. */
export const dialogs = new EventTarget();

/** Opens a modal dialog, which removes itself when closed. */
export function openDialog(title: string, ...content: Child[]): HTMLDialogElement {
  const onclose = (): void => {
    dialog.remove();
    dialogs.dispatchEvent(new Event("toggle"));
  };
  const dialog = h(
    "dialog",
    { ariaLabel: title, onclose },
    h(
      "header",
      "",
      h("h2", "", title),
      iconButton("close", t("Close", "닫기"), () => dialog.close()),
    ),
    ...content,
  );
  document.body.append(dialog);
  dialog.showModal();
  dialogs.dispatchEvent(new Event("toggle"));
  return dialog;
}

export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Copies text, and says so on the button. Where the clipboard is closed, it shows the text to copy. */
export function copyButton(label: string, text: () => string, picture?: Icon): HTMLButtonElement {
  const words = h("span", { ariaLive: "polite" }, label);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text());
      words.textContent = t("Copied", "복사됨");
      setTimeout(() => words.replaceChildren(label), 1500);
    } catch {
      const title = t("Copy this", "아래 내용을 복사하세요");
      const box = h("textarea", { value: text(), readOnly: true, ariaLabel: title });
      openDialog(title, box);
      box.select();
    }
  };
  return h("button", { type: "button", onclick: copy }, picture && icon(picture), words);
}

/** Hands a link to the device's own sharing, or else copies it. */
export function shareButton(link: () => string, picture?: Icon): HTMLButtonElement {
  const element = copyButton(t("Share", "공유"), link, picture);
  if (navigator.share) element.onclick = () => navigator.share({ url: link() }).catch(() => undefined);
  return element;
}

/** A file picker in the page's language, which the browser's own is not. The button then names the file. */
export function fileButton(name: string, label: string, accept: string, chosen: (file: File) => void): HTMLElement {
  const input = h("input", { type: "file", name, accept, hidden: true });
  const opener = button(label, () => input.click());
  input.onchange = () => {
    const file = input.files?.[0];
    if (!file) return;
    opener.textContent = file.name;
    chosen(file);
    // The same file can then be chosen again, after it was mended.
    input.value = "";
  };
  return h("div", "file", opener, input);
}
