import { go, note, param } from "../../address/address.js";
import { audiences, papers, themes } from "../../engine/shared.js";
import type { Params } from "../../engine/types.js";
import { t } from "../../i18n.js";
import { seedBox } from "../../recipe/controls.js";
import { titleOf } from "../../recipe/fields.js";
import { MaskChoice } from "../../recipe/mask-choice.js";
import { h } from "../../ui/dom.js";
import type { App } from "../../ui/mode.js";
import { asPicture } from "../../ui/photo.js";
import { button, choose, field, type Option, select, type TextBox, textBox, toggle } from "../../ui/widgets.js";
import { named } from "../../ui/words.js";
import { attachmentField } from "./attachments.js";
import { formParams, ownNames, type Product, printsCurrentMaze, product, products, usualSheets } from "./params.js";
import { outlineWord } from "./request.js";

function paperName(paper: string): string {
  return /^\d/.test(paper) ? `${paper.replace("x", "×")} ${t("in", "인치")}` : paper[0].toUpperCase() + paper.slice(1);
}

const numbers = (values: number[]): Option[] => values.map((value) => [String(value), String(value)]);

function wide<T extends HTMLElement>(element: T): T {
  element.classList.add("wide");
  return element;
}

function imageField({ engine }: App, name: "startimage" | "goalimage", choose: string): HTMLElement {
  const wording = { control: name, choose, remove: t("Remove the picture", "그림 빼기"), accept: "image/*" };
  // The browser decodes it, and scales a photo down. If the engine is away, the preview says so.
  return attachmentField(name, wording, async (file) => {
    return new File([(await asPicture(engine, file, "art").catch(() => undefined)) ?? file], file.name);
  });
}

const isBook = (): boolean => product() === "book";
const makesMazes = (): boolean => !printsCurrentMaze();

/** The controls of a sheet, a class's set or a book. They show the address, and wait for no reply. */
export class PrintForm {
  readonly element: HTMLElement;
  /** Each puts a control in line with the address. */
  private readonly refreshers: ((chosen: Params) => void)[] = [];
  private readonly levels: Record<"from" | "to" | "level", HTMLSelectElement>;
  private readonly title: HTMLElement;
  private readonly extras = h("div", "fields");
  private readonly fontProblem = h("p", { className: "problem", role: "alert" });
  private readonly font = h(
    "div",
    "stack wide",
    this.fontProblem,
    attachmentField("fontfile", {
      control: "font",
      choose: t("Choose a font…", "글꼴 고르기…"),
      remove: t("Remove the font", "글꼴 빼기"),
      accept: ".ttf,.otf,.ttc",
    }),
  );

  constructor(private readonly app: App) {
    const levels = numbers(Array.from({ length: app.catalog.maxLevel }, (_, i) => i + 1));
    const range = (first: number, last: number): void => go({ levels: `${first}-${last}` });
    const from = select("from", levels, (first) => range(Number(first), Math.max(Number(first), Number(to.value))));
    const to = select("to", levels, (last) => range(Math.min(Number(last), Number(from.value)), Number(last)));
    this.levels = { from, to, level: select("level", levels, (level) => go({ "print.level": level })) };
    this.title = this.text("title", t("Title", "제목"));
    this.extras.append(
      ...this.only(
        isBook,
        this.text("subtitle", t("Subtitle", "부제")),
        this.text("author", t("Author", "지은이")),
        this.text("copyright", t("Copyright page: year and holder", "판권 쪽: 연도와 저작권자")),
        this.number("pages", t("Exactly this many pages", "꼭 맞출 쪽 수"), [3, 200], "count"),
      ),
      imageField(app, "startimage", t("Picture at the start…", "출발에 넣을 그림…")),
      imageField(app, "goalimage", t("Picture at the goal…", "도착에 넣을 그림…")),
      this.font,
    );
    this.element = h(
      "div",
      "panel stack form",
      this.productChoice(),
      h("div", "fields", ...this.mainFields()),
      h(
        "details",
        "more",
        h("summary", "", t("More: your own pictures, font and codes", "더 보기: 내 그림 · 글꼴 · 코드")),
        this.extras,
        this.switch("codes", t("Print each maze's code", "미로마다 코드 넣기"), (on) => go({ codes: on ? "1" : "0" })),
        ...this.only(
          isBook,
          this.switch("backs", t("Blank backs", "문제 뒷면 비우기")),
          this.switch("cream", t("Spine for cream paper", "책등을 미색 종이에 맞추기")),
        ),
      ),
    );
  }

  private productChoice(): HTMLElement {
    const names: Record<Product, string> = {
      sheet: t("One sheet", "한 장"),
      class: t("A class set", "학급용 묶음"),
      book: t("A book", "책"),
    };
    const buttons = products.map((each) => {
      const element = button(names[each], () => go({ print: each === "book" ? null : each }));
      this.refreshers.push(() => (element.ariaPressed = String(each === product())));
      return element;
    });
    return h("div", { className: "products", role: "group", ariaLabel: t("What to print", "인쇄할 것") }, ...buttons);
  }

  private mainFields(): HTMLElement[] {
    const { from, to, level } = this.levels;
    const seed = seedBox((chosen) => go({ [ownNames.seed]: chosen }));
    this.refreshers.push((chosen) => seed.show(chosen.seed));
    const sources: Option[] = [
      ["new", t("A new one, from these settings", "아래 설정으로 새로 만들기")],
      ["current", t("The current maze", "지금 보고 있는 미로")],
    ];
    const readers: Option[] = [...named(audiences), ["", t("Anyone", "누구나")]];
    const automatic: Option = ["", t("Automatic", "자동")];
    const languages: Option[] = [
      ["en", "English"],
      ["ko", "한국어"],
    ];
    return [
      ...this.only(() => product() === "sheet", wide(this.list("print.maze", t("Maze", "미로"), sources))),
      // Levels that were chosen for other readers would undo the choice.
      this.list("for", t("For", "독자"), readers, { levels: null, "print.level": null }),
      this.list("theme", t("Theme", "테마"), [automatic, ...named(themes)]),
      ...this.only(makesMazes, this.nameField()),
      this.title,
      ...this.only(
        isBook,
        this.number("count", t("Puzzles", "문제 수"), [1, 200], "pages"),
        this.list("perpage", t("On a page", "한 쪽당 문제 수"), numbers([1, 2, 4, 6])),
        field(t("From level", "시작 난이도"), from),
        field(t("To level", "마지막 난이도"), to),
      ),
      ...this.only(() => product() === "class", wide(this.number("sheets", t("Sheets", "장수"), [1, 100]))),
      ...this.only(() => !isBook() && makesMazes(), wide(field(t("Level", "난이도"), level))),
      ...this.outlineFields(automatic),
      ...this.only(
        makesMazes,
        this.list("shape", titleOf("shape"), [automatic, ...named([...this.app.catalog.shapes, "mix"])]),
        seed.element,
      ),
      this.list(
        "paper",
        t("Paper", "용지"),
        papers.map((paper) => [paper, paperName(paper)]),
      ),
      this.list("ink", t("Ink", "잉크"), named(["colour", "black"])),
      this.list("labels", t("Labels", "안내말"), languages),
    ];
  }

  private nameField(): HTMLElement {
    // Emptying the box of an outline's word takes that outline away.
    const box = textBox({ name: "name", maxLength: 24 }, (name) =>
      go({ name: name.trim() || null, ...(!name.trim() && outlineWord() && { [ownNames.mask]: "" }) }),
    );
    box.input.oninput = () => note({ name: box.input.value || null });
    this.refreshers.push(({ name }) => box.show(name || outlineWord()));
    return wide(field(t("A name, as the shape of the mazes", "미로 모양으로 넣을 이름"), box.input));
  }

  private outlineFields(automatic: Option): HTMLElement[] {
    const mask = new MaskChoice(this.app, (chosen) => go({ [ownNames.mask]: chosen }), {
      first: [automatic, ["none", t("None", "없음")], ...named(["mix"])],
    });
    const reason = h("p", "hint wide", t("The name is the outline.", "이름이 윤곽이 됩니다."));
    this.refreshers.push((chosen) => {
      mask.show(chosen.mask ?? "", param("mask"));
      for (const element of mask.elements)
        Object.assign(element.querySelector("select") ?? element, { disabled: Boolean(chosen.name) });
    });
    return [...this.only(makesMazes, ...mask.elements), ...this.only(() => makesMazes() && !!param("name"), reason)];
  }

  /** Shows elements only where they apply. */
  private only(applies: () => boolean, ...elements: HTMLElement[]): HTMLElement[] {
    this.refreshers.push(() => {
      for (const element of elements) element.hidden = !applies();
    });
    return elements;
  }

  private list(name: string, label: string, options: Option[], more: Record<string, null> = {}): HTMLElement {
    const element = select(name, options, (value) => go({ [ownNames[name] ?? name]: value, ...more }));
    this.refreshers.push((chosen) => choose(element, chosen[name]));
    return field(label, element);
  }

  private showing(box: TextBox): HTMLInputElement {
    this.refreshers.push((chosen) => box.show(chosen[box.input.name] ?? ""));
    return box.input;
  }

  private text(name: string, label: string): HTMLElement {
    const box = textBox({ name, maxLength: 120 }, (text) => go({ [name]: text || null }));
    // Half a title survives a reload.
    box.input.oninput = () => note({ [name]: box.input.value || null });
    return wide(field(label, this.showing(box)));
  }

  private number(name: string, label: string, [min, max]: number[], replaces?: string): HTMLElement {
    const box = textBox({ type: "number", name, min: `${min}`, max: `${max}`, inputMode: "numeric" }, (value) =>
      go({ [name]: value || null, ...(replaces && { [replaces]: null }) }),
    );
    return field(label, this.showing(box));
  }

  private switch(name: string, label: string, changed = (on: boolean) => go({ [name]: on ? "1" : null })): HTMLElement {
    const { element, input } = toggle(name, label, changed);
    this.refreshers.push((chosen) => (input.checked = chosen[name] === "1"));
    return element;
  }

  refresh(): void {
    const given = formParams();
    // A theme makes it a book for kids.
    const readers = given.for || (given.theme ? "kids" : "");
    const chosen: Params = {
      theme: "",
      shape: "",
      paper: papers[0],
      perpage: "1",
      ink: "colour",
      count: given.pages ? "" : "20",
      codes: readers ? "0" : "1",
      ...given,
      for: readers,
      sheets: param("sheets") ?? usualSheets,
      "print.maze": printsCurrentMaze() ? "current" : "new",
    };
    for (const refresh of this.refreshers) refresh(chosen);
    this.showLevels(isBook() ? [this.levels.from.value, this.levels.to.value] : [this.levels.level.value]);
  }

  /** Shows the levels that were asked for, or else those that the engine chose. */
  showLevels(chosen: (number | string)[]): void {
    const [first, last = first] = formParams().levels?.match(/\d+/g) ?? chosen;
    choose(isBook() ? this.levels.from : this.levels.level, String(first));
    if (isBook()) choose(this.levels.to, String(last));
  }

  /** A problem brings the font's control up under the title, which is its likeliest cause. */
  showFontProblem(text: string): HTMLElement {
    this.fontProblem.textContent = text;
    if (text) this.title.after(this.font);
    else if (!this.font.contains(document.activeElement)) this.extras.append(this.font);
    return this.font;
  }

  /** Puts each note after the control that it is about. */
  showNotes(notes: [param: string, text: string][]): void {
    for (const older of this.element.querySelectorAll(".note")) older.remove();
    for (const [about, text] of notes) {
      const name = about === "count" && param("pages") ? "pages" : about;
      const place = this.element.querySelector(`[name="${name}"]`)?.closest(".row, .field, .switch") ?? this.title;
      place.after(h("p", { className: "hint note wide", role: "status" }, text));
    }
  }
}
