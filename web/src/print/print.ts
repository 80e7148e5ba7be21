import { go, note, param, params } from "../app/address.js";
import { type App, currentSource, type Mode } from "../app/current.js";
import { download, fill, h } from "../app/dom.js";
import { complain } from "../app/notice.js";
import { seedControl } from "../app/recipe-controls.js";
import { button, choose, field, fileButton, type Option, select, toggle } from "../app/widgets.js";
import { named } from "../app/words.js";
import type { Params, Source } from "../engine/types.js";
import { lang, type Message, t } from "../i18n.js";

interface Book {
  pages: number;
  levels: [first: number, last: number];
  contents: Message;
  notes: Message[];
  papers: string[];
  needsFont: boolean;
}

const bookKeys = ["count", "levels", "paper", "perpage", "title", "labels", "codes", "seed", "mask", "shape"];

const inEnglish: Message = {
  en: "The labels are in English, since no Korean font is at hand. Korean labels need a font file.",
  ko: "한글 글꼴이 없어 안내말을 영어로 넣었습니다. 안내말을 한국어로 바꾸면 글꼴 파일을 고를 수 있습니다.",
};

function paperName(paper: string): string {
  return /^\d/.test(paper) ? `${paper.replace("x", "×")} ${t("in", "인치")}` : paper[0].toUpperCase() + paper.slice(1);
}

/** A puzzle book: a form, a few of its pages, and the PDF. */
class Print implements Mode {
  readonly element: HTMLElement;
  private readonly count = h("input", { type: "number", name: "count", min: "1", max: "200", inputMode: "numeric" });
  private readonly title = h("input", { name: "title", maxLength: 120 });
  private readonly lists: Record<string, HTMLSelectElement>;
  private readonly codes = toggle("codes", t("Print each maze's code", "미로마다 코드 넣기"), (on) =>
    go({ codes: on ? null : "0" }),
  );
  private readonly seed = seedControl(go);
  private font?: File;
  private lackedFont = false;
  private readonly fontField = h(
    "div",
    "stack",
    h(
      "p",
      "hint",
      t(
        "These letters need a font file (.ttf, .otf or .ttc). Latin letters need none.",
        "한글을 넣으려면 글꼴 파일(.ttf, .otf, .ttc)이 필요합니다. 안내말과 제목을 영어로 하면 없어도 됩니다.",
      ),
    ),
    fileButton("font", t("Choose a font…", "글꼴 고르기…"), ".ttf,.otf,.ttc", (font) => {
      this.font = font;
    }),
  );
  private readonly summary = h(
    "p",
    { className: "summary", role: "status" },
    t("Choosing mazes…", "미로를 고르는 중…"),
  );
  private readonly notes = h("p", "hint");
  private readonly pages = h("ol", "pages");
  private urls: string[] = [];

  constructor(private readonly app: App) {
    const numbers = (values: number[]): Option[] => values.map((value) => [String(value), String(value)]);
    const levels = numbers(Array.from({ length: app.catalog.maxLevel }, (_, i) => i + 1));
    const list = (name: string, options: Option[]): HTMLSelectElement =>
      select(name, options, (value) => go({ [name]: value || null }));
    this.lists = {
      from: select("from", levels, (from) =>
        go({ levels: `${from}-${Math.max(Number(from), Number(this.lists.to.value))}` }),
      ),
      to: select("to", levels, (to) => go({ levels: `${Math.min(Number(to), Number(this.lists.from.value))}-${to}` })),
      shape: select("shape", named([...app.catalog.shapes, "mix"]), (shape) => go({ shapes: shape })),
      mask: select("mask", [["", t("None", "없음")], ...named(app.catalog.outlines)], (outline) => go({ outline })),
      paper: list("paper", []),
      perpage: list("perpage", numbers([1, 2, 4, 6])),
      labels: list("labels", [
        ["en", "English"],
        ["ko", "한국어"],
      ]),
    };
    for (const input of [this.count, this.title]) input.onchange = () => go({ [input.name]: input.value || null });
    this.fontField.hidden = true;
    const { from, to, shape, mask, paper, perpage, labels } = this.lists;
    this.element = h(
      "div",
      "print",
      h(
        "div",
        "panel stack order",
        this.summary,
        this.fontField,
        this.saver(t("Download the book (PDF)", "책 내려받기 (PDF)"), "primary", "book", () => this.bookSource()),
        this.notes,
      ),
      this.pages,
      h(
        "div",
        "panel stack form",
        h(
          "div",
          "fields",
          field(t("Puzzles", "문제 수"), this.count),
          field(t("On a page", "한 쪽당 문제 수"), perpage),
          field(t("From level", "시작 난이도"), from),
          field(t("To level", "마지막 난이도"), to),
          field(t("Cells", "칸 모양"), shape),
          field(t("Mask", "마스크"), mask),
          field(t("Paper", "용지"), paper),
          field(t("Labels", "안내말"), labels),
          field(t("Title", "제목"), this.title),
          this.seed.element,
        ),
        this.codes.element,
        this.saver(t("Only the current maze (PDF)", "지금 미로 한 장만 (PDF)"), "", "export", async () => {
          const source = await currentSource();
          return { ...source, params: { ...source.params, as: "pdf" } };
        }),
      ),
    );
  }

  /** The book takes the current shape and mask until it is given its own. */
  private bookParams(): Params {
    const shared = params(bookKeys);
    return {
      labels: lang(),
      seed: "0",
      ...shared,
      shape: param("shapes") ?? shared.shape ?? "square",
      mask: param("outline") ?? shared.mask ?? "",
    };
  }

  private async bookSource(): Promise<Source> {
    const { font } = this;
    return { params: { ...this.bookParams(), pdf: "1" }, body: font && new Uint8Array(await font.arrayBuffer()) };
  }

  private saver(label: string, className: string, operation: string, source: () => Promise<Source>): HTMLElement {
    const save = async (): Promise<void> => {
      Object.assign(element, { disabled: true, textContent: t("Making the PDF…", "PDF 만드는 중…") });
      try {
        const [[name, bytes]] = (await this.app.engine.ask(operation, await source())).files();
        download(name, new Blob([bytes], { type: "application/pdf" }));
      } catch (error) {
        complain(error);
      }
      Object.assign(element, { disabled: false, textContent: label });
    };
    const element = button(label, save, className);
    return element;
  }

  async update(signal: AbortSignal): Promise<void> {
    const preview = () => this.app.engine.ask<Book>("book", { params: this.bookParams() }, signal);
    let reply = await preview();
    // A phone has no font file to give, and its first download should work.
    if (reply.value.needsFont && !param("labels") && !param("title")) {
      note({ labels: "en" });
      this.lackedFont = true;
      reply = await preview();
    }
    const chosen = this.bookParams();
    const { pages, contents, notes, papers, needsFont, levels } = reply.value;
    for (const paper of papers) choose(this.lists.paper, paper, paperName(paper));
    const shown: Params = { paper: papers[0], perpage: "1", ...chosen, from: String(levels[0]), to: String(levels[1]) };
    for (const [name, element] of Object.entries(this.lists))
      choose(element, shown[name], t("Your own", "직접 만든 것"));
    this.count.value = chosen.count ?? "20";
    this.title.value = chosen.title ?? "";
    this.codes.input.checked = chosen.codes !== "0";
    this.seed.refresh();
    this.fontField.hidden = !needsFont;
    this.summary.textContent = t(`${contents.en}, ${pages} pages`, `${contents.ko}, ${pages}쪽`);
    const remarks = this.lackedFont && chosen.labels === "en" ? [...notes, inEnglish] : notes;
    this.notes.textContent = remarks.map((each) => each[lang()]).join(" ");
    this.dispose();
    const items = reply.files().map(([page, bytes]) => {
      const src = URL.createObjectURL(new Blob([bytes], { type: "image/svg+xml" }));
      this.urls.push(src);
      const caption = t(`Page ${page} of ${pages}`, `${pages}쪽 중 ${page}쪽`);
      return h(
        "li",
        "",
        h("img", { src, alt: t(`Preview of page ${page}`, `${page}쪽 미리 보기`) }),
        h("p", "hint", caption),
      );
    });
    fill(this.pages, ...items);
  }

  dispose(): void {
    for (const url of this.urls.splice(0)) URL.revokeObjectURL(url);
  }
}

export const printMode = (app: App): Mode => new Print(app);
