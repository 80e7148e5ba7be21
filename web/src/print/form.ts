import { go, note, param, params } from "../app/address.js";
import type { App } from "../app/current.js";
import { h } from "../app/dom.js";
import { MaskChoice } from "../app/mask-choice.js";
import { seedControl } from "../app/recipe-controls.js";
import { choose, field, type Option, select, textBox, toggle } from "../app/widgets.js";
import { named } from "../app/words.js";
import { papers } from "../engine/shared.js";
import type { Params } from "../engine/types.js";
import { lang, t } from "../i18n.js";

/** The book takes these from the shared recipe until it is given its own, under the second name. */
export const ownNames: Record<string, string> = { seed: "print.seed", shape: "shapes", mask: "outline" };

export function bookParams(): Params {
  const borrowed = Object.entries(ownNames).map(([name, own]) => [name, param(own) ?? param(name) ?? ""]);
  return {
    labels: lang(),
    ...params(["count", "levels", "paper", "perpage", "title", "labels", "codes"]),
    ...Object.fromEntries(borrowed.filter(([, value]) => value)),
  };
}

function paperName(paper: string): string {
  return /^\d/.test(paper) ? `${paper.replace("x", "×")} ${t("in", "인치")}` : paper[0].toUpperCase() + paper.slice(1);
}

const numbers = (values: number[]): Option[] => values.map((value) => [String(value), String(value)]);

/** The controls of a book. They show the address, and wait for no reply. */
export class BookForm {
  readonly elements: HTMLElement[];
  private readonly count = textBox(
    { type: "number", name: "count", min: "1", max: "200", inputMode: "numeric" },
    (count) => go({ count: count || null }),
  );
  private readonly title = textBox({ name: "title", maxLength: 120 }, (title) => go({ title: title || null }));
  private readonly lists: Record<string, HTMLSelectElement>;
  private readonly from: HTMLSelectElement;
  private readonly to: HTMLSelectElement;
  private readonly mask: MaskChoice;
  private readonly codes = toggle("codes", t("Print each maze's code", "미로마다 코드 넣기"), (on) =>
    go({ codes: on ? null : "0" }),
  );
  private readonly seed = seedControl({ parts: bookParams, change: ({ seed }) => go({ [ownNames.seed]: seed }) });

  constructor(app: App, fontField: HTMLElement) {
    const levels = numbers(Array.from({ length: app.catalog.maxLevel }, (_, i) => i + 1));
    const list = (name: string, options: Option[]): HTMLSelectElement =>
      select(name, options, (value) => go({ [ownNames[name] ?? name]: value }));
    this.from = select("from", levels, (from) =>
      go({ levels: `${from}-${Math.max(Number(from), Number(this.to.value))}` }),
    );
    this.to = select("to", levels, (to) => go({ levels: `${Math.min(Number(to), Number(this.from.value))}-${to}` }));
    this.mask = new MaskChoice(app, (mask) => go({ [ownNames.mask]: mask }));
    this.lists = {
      shape: list("shape", named([...app.catalog.shapes, "mix"])),
      paper: list(
        "paper",
        papers.map((paper) => [paper, paperName(paper)]),
      ),
      perpage: list("perpage", numbers([1, 2, 4, 6])),
      labels: list("labels", [
        ["en", "English"],
        ["ko", "한국어"],
      ]),
    };
    // Half a title survives a reload.
    this.title.input.oninput = () => note({ title: this.title.input.value || null });
    const { shape, paper, perpage, labels } = this.lists;
    const title = field(t("Title", "제목"), this.title.input);
    title.classList.add("wide");
    const fields = h(
      "div",
      "fields",
      title,
      fontField,
      field(t("Puzzles", "문제 수"), this.count.input),
      field(t("On a page", "한 쪽당 문제 수"), perpage),
      field(t("From level", "시작 난이도"), this.from),
      field(t("To level", "마지막 난이도"), this.to),
      ...this.mask.elements,
      field(t("Cells", "칸 모양"), shape),
      field(t("Paper", "용지"), paper),
      field(t("Labels", "안내말"), labels),
      this.seed.element,
    );
    this.elements = [fields, this.codes.element];
  }

  refresh(): void {
    const chosen: Params = { shape: "square", paper: papers[0], perpage: "1", ...bookParams() };
    for (const [name, element] of Object.entries(this.lists)) choose(element, chosen[name]);
    this.count.show(chosen.count ?? "20");
    this.title.show(chosen.title ?? "");
    this.mask.show(chosen.mask ?? "", param("mask"));
    this.codes.input.checked = chosen.codes !== "0";
    this.seed.refresh();
    this.showLevels([Number(this.from.value), Number(this.to.value)]);
  }

  /** Shows the levels that were asked for, or else those that the engine chose. */
  showLevels(chosen: [first: number, last: number]): void {
    const [first, last = first] = param("levels")?.match(/\d+/g) ?? chosen;
    choose(this.from, String(first));
    choose(this.to, String(last));
  }
}
