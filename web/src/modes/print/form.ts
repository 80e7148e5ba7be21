import { go, note, param } from "../../address/address.js";
import { audiences, papers } from "../../engine/shared.js";
import type { Params } from "../../engine/types.js";
import { t } from "../../i18n.js";
import { seedBox } from "../../recipe/controls.js";
import { titleOf } from "../../recipe/fields.js";
import { MaskChoice } from "../../recipe/mask-choice.js";
import { h } from "../../ui/dom.js";
import type { App } from "../../ui/mode.js";
import { choose, field, type Option, select, textBox, toggle } from "../../ui/widgets.js";
import { named } from "../../ui/words.js";
import { bookParams, ownNames } from "./params.js";

function paperName(paper: string): string {
  return /^\d/.test(paper) ? `${paper.replace("x", "×")} ${t("in", "인치")}` : paper[0].toUpperCase() + paper.slice(1);
}

const numbers = (values: number[]): Option[] => values.map((value) => [String(value), String(value)]);

/** The controls of a book. They show the address, and wait for no reply. */
export class BookForm {
  readonly elements: HTMLElement[];
  private readonly count = textBox(
    { type: "number", name: "count", min: "1", max: "200", inputMode: "numeric" },
    (count) => go({ count: count || null, pages: null }),
  );
  private readonly pages = textBox(
    { type: "number", name: "pages", min: "3", max: "200", inputMode: "numeric" },
    (pages) => go({ pages: pages || null, count: null }),
  );
  private readonly texts = ["title", "subtitle", "author", "copyright"].map((name) => {
    const box = textBox({ name, maxLength: 120 }, (text) => go({ [name]: text || null }));
    // Half a title survives a reload.
    box.input.oninput = () => note({ [name]: box.input.value || null });
    return box;
  });
  private readonly switches = [
    ["backs", t("Blank backs", "문제 뒷면 비우기")],
    ["cream", t("Spine for cream paper", "책등을 미색 종이에 맞추기")],
  ].map(([name, label]) => toggle(name, label, (on) => go({ [name]: on ? "1" : null })));
  private readonly lists: Record<string, HTMLSelectElement>;
  private readonly from: HTMLSelectElement;
  private readonly to: HTMLSelectElement;
  private readonly mask: MaskChoice;
  private readonly codes = toggle("codes", t("Print each maze's code", "미로마다 코드 넣기"), (on) =>
    go({ codes: on ? null : "0" }),
  );
  private readonly seed = seedBox((seed) => go({ [ownNames.seed]: seed }));

  constructor(app: App, fontField: HTMLElement, imageFields: HTMLElement[]) {
    const levels = numbers(Array.from({ length: app.catalog.maxLevel }, (_, i) => i + 1));
    const list = (name: string, options: Option[]): HTMLSelectElement =>
      select(name, options, (value) => go({ [ownNames[name] ?? name]: value }));
    this.from = select("from", levels, (from) =>
      go({ levels: `${from}-${Math.max(Number(from), Number(this.to.value))}` }),
    );
    this.to = select("to", levels, (to) => go({ levels: `${Math.min(Number(to), Number(this.from.value))}-${to}` }));
    this.mask = new MaskChoice(app, (mask) => go({ [ownNames.mask]: mask }), {
      first: [["", t("Automatic", "자동")], ["none", t("None", "없음")], ...named(["mix"])],
    });
    this.lists = {
      // Levels that were chosen for other readers would undo the choice.
      for: select("for", [...named(audiences), ["", t("Anyone: plain pages", "누구나: 기본 모양")]], (readers) =>
        go({ for: readers, levels: null }),
      ),
      shape: list("shape", [["", t("Automatic", "자동")], ...named([...app.catalog.shapes, "mix"])]),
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
    const { shape, paper, perpage, labels } = this.lists;
    const labelled = [
      t("Title", "제목"),
      t("Subtitle", "부제"),
      t("Author", "지은이"),
      t("Copyright page: year and holder", "판권 쪽: 연도와 저작권자"),
    ];
    const [title, ...credits] = this.texts.map(({ input }, i) => field(labelled[i], input));
    const readers = field(t("For", "독자"), this.lists.for);
    for (const element of [readers, title, ...credits]) element.classList.add("wide");
    const fields = h(
      "div",
      "fields",
      readers,
      title,
      fontField,
      field(t("Puzzles", "문제 수"), this.count.input),
      field(t("On a page", "한 쪽당 문제 수"), perpage),
      field(t("From level", "시작 난이도"), this.from),
      field(t("To level", "마지막 난이도"), this.to),
      ...this.mask.elements,
      field(titleOf("shape"), shape),
      field(t("Paper", "용지"), paper),
      field(t("Labels", "안내말"), labels),
      this.seed.element,
    );
    const more = h(
      "details",
      "more",
      h("summary", "", t("Author, pages and your own pictures", "지은이 · 쪽 수 · 내 그림")),
      h(
        "div",
        "fields",
        ...credits,
        field(t("Exactly this many pages", "꼭 맞출 쪽 수"), this.pages.input),
        ...imageFields,
      ),
      ...this.switches.map(({ element }) => element),
    );
    this.elements = [fields, this.codes.element, more];
  }

  refresh(): void {
    const chosen: Params = {
      for: "",
      shape: param("for") ? "" : "square",
      paper: papers[0],
      perpage: "1",
      ...bookParams(),
    };
    for (const [name, element] of Object.entries(this.lists)) choose(element, chosen[name]);
    this.count.show(chosen.pages ? "" : (chosen.count ?? "20"));
    this.pages.show(chosen.pages ?? "");
    for (const box of this.texts) box.show(chosen[box.input.name] ?? "");
    for (const { input } of this.switches) input.checked = chosen[input.name] === "1";
    this.mask.show(chosen.mask ?? "", param("mask"));
    this.codes.input.checked = chosen.codes !== "0";
    this.seed.show(chosen.seed);
    this.showLevels([Number(this.from.value), Number(this.to.value)]);
  }

  /** Shows the levels that were asked for, or else those that the engine chose. */
  showLevels(chosen: [first: number, last: number]): void {
    const [first, last = first] = param("levels")?.match(/\d+/g) ?? chosen;
    choose(this.from, String(first));
    choose(this.to, String(last));
  }
}
