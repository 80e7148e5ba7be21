import { t } from "../../../i18n.js";
import { type Child, fill, h } from "../../../ui/dom.js";

const indent = "  ";

/** In the order of the classes below. */
const syntax =
  /(\/\/.*)|("[^"]*"|'[^']*'|`[^`]*`)|\b(function|const|let|var|for|while|do|if|else|of|in|new|return|yield|continue|break)\b|\b(maze\.\w+)/g;
const syntaxClasses = ["comment", "string", "keyword", "call"];

function coloured(line: string): Child[] {
  const parts: Child[] = [];
  let end = 0;
  for (const { 0: text, index, ...groups } of line.matchAll(syntax)) {
    const kind = syntaxClasses.find((_, i) => groups[i + 1] !== undefined);
    parts.push(line.slice(end, index), h("span", kind, text));
    end = index + text.length;
  }
  return [...parts, line.slice(end)];
}

/** A text area that cannot be seen, over a copy of its text with line numbers and colours. */
export class Editor {
  readonly input = h("textarea", { name: "program", spellcheck: false, wrap: "off", ariaLabel: t("Code", "코드") });
  private readonly lines = h("ol", { ariaHidden: "true" });
  readonly element = h("div", "editor", h("div", "sheet", this.lines, this.input));
  private shown: string[] = [];
  private lit?: Element;
  /** After Escape, Tab leaves the editor. */
  private escaped = false;

  constructor(changed: () => void, run: () => void) {
    for (const name of ["autocapitalize", "autocorrect", "autocomplete"]) this.input.setAttribute(name, "off");
    this.input.oninput = () => {
      this.copy();
      changed();
    };
    // The sheet grows with the text, and it is the sheet that scrolls.
    this.input.onscroll = () => this.input.scrollTo(0, 0);
    this.input.onkeydown = (event) => {
      const { key, ctrlKey, metaKey, shiftKey, isComposing } = event;
      const { value, selectionStart: from, selectionEnd: to } = this.input;
      const before = value.slice(0, from).split("\n").at(-1) ?? "";
      const { escaped } = this;
      this.escaped = key === "Escape";
      if (isComposing) return;
      if (key === "Enter" && (ctrlKey || metaKey)) run();
      else if (key === "Enter") this.type(`\n${/^\s*/.exec(before)?.[0]}${/[{([]\s*$/.test(before) ? indent : ""}`);
      else if (key === "}" && /^ {2,}$/.test(before) && from === to) {
        this.input.setSelectionRange(from - indent.length, to);
        this.type(key);
      } else if (key === "Tab" && !shiftKey && !escaped && from === to) this.type(indent);
      else return;
      event.preventDefault();
    };
  }

  get text(): string {
    return this.input.value;
  }

  set text(text: string) {
    if (text !== this.input.value) this.input.value = text;
    this.copy();
  }

  /** Of the ways to insert text, only this one leaves Undo working. */
  private type(text: string): void {
    document.execCommand("insertText", false, text);
  }

  private copy(): void {
    const lines = this.text.split("\n");
    const items = [...this.lines.children];
    for (const item of items.slice(lines.length)) item.remove();
    lines.forEach((line, i) => {
      if (line !== this.shown[i]) fill(items[i] ?? this.lines.appendChild(h("li")), ...coloured(line));
    });
    this.shown = lines;
  }

  /** Lines count from 1, and 0 lights none. */
  light(line: number, className: "current" | "faulty"): void {
    this.lit?.removeAttribute("class");
    const item = this.lines.children[line - 1];
    this.lit = item;
    if (!(item instanceof HTMLElement)) return;
    item.className = className;
    const { element, input } = this;
    const hidden =
      item.offsetTop < element.scrollTop ||
      item.offsetTop + item.offsetHeight > element.scrollTop + element.clientHeight;
    if (hidden && document.activeElement !== input) element.scrollTop = item.offsetTop - element.clientHeight / 2;
  }

  /** Puts the caret on a line. */
  goTo(line: number): void {
    const before = this.shown.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
    const at = before + Math.max(0, this.shown[line - 1]?.search(/\S/) ?? 0);
    this.input.setSelectionRange(at, at);
    this.input.focus({ preventScroll: true });
    this.lines.children[line - 1]?.scrollIntoView({ block: "center" });
  }
}
