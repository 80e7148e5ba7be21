import { type Changes, note, param } from "../../address/address.js";
import type { Reply } from "../../engine/reply.js";
import { type Message, say, t } from "../../i18n.js";
import { seedWasDrawn } from "../../recipe/current.js";
import { download, fill, h } from "../../ui/dom.js";
import type { App, Mode } from "../../ui/mode.js";
import { blamed, explain, showError } from "../../ui/notice.js";
import { button } from "../../ui/widgets.js";
import { PrintForm } from "./form.js";
import { freshBook, ownNames, type Product, printsCurrentMaze, product } from "./params.js";
import { Previews } from "./previews.js";
import { fetchSpareFont, operation, printSource } from "./request.js";

interface Note extends Message {
  param: string;
}

interface Printout {
  pages: number;
  levels: [first: number, last: number];
  contents: Message;
  notes: Note[];
  fontProblem: Message | null;
}

const inEnglish: Note = {
  param: "labels",
  en: "The labels are in English, since no Korean font is at hand. Korean labels need a font file.",
  ko: "한글 글꼴이 없어 안내말을 영어로 넣었습니다. 안내말을 한국어로 바꾸면 글꼴 파일을 고를 수 있습니다.",
};

/** The files of each product: what its button says, and what the engine calls it. */
const filesOf = (): Record<Product, [label: string, pdf: string][]> => ({
  sheet: [
    [t("Download the sheet (PDF)", "학습지 내려받기 (PDF)"), "1"],
    [t("Answer (PDF)", "정답 (PDF)"), "answers"],
  ],
  class: [
    [t("Download the sheets (PDF)", "학습지 묶음 내려받기 (PDF)"), "1"],
    [t("Answers (PDF)", "정답 (PDF)"), "answers"],
  ],
  book: [
    [t("Download the book (PDF)", "책 내려받기 (PDF)"), "1"],
    [t("Cover (PDF)", "표지 (PDF)"), "cover"],
  ],
});

/** One sheet, a set for a class or a book: a form, a few pages, and the PDFs. */
class Print implements Mode {
  readonly element: HTMLElement;
  readonly keepsRefused = true;
  private readonly form: PrintForm;
  private readonly previews = new Previews();
  private readonly summary = h(
    "p",
    { className: "summary", role: "status" },
    t("Choosing mazes…", "미로를 고르는 중…"),
  );
  private readonly downloads = h("div", "row");
  private lackedFont = false;

  constructor(private readonly app: App) {
    if (seedWasDrawn()) note(freshBook());
    this.form = new PrintForm(app);
    const order = h("div", "panel stack order", this.summary, this.downloads);
    this.element = h("div", "print", this.form.element, order, this.previews.element);
  }

  private saver([label, pdf]: [string, string], index: number): HTMLElement {
    const save = async (): Promise<void> => {
      Object.assign(element, { disabled: true, textContent: t("Making the PDF…", "PDF 만드는 중…") });
      try {
        const [[name, bytes]] = (await this.app.engine.ask(operation(), await printSource(this.app, { pdf }))).files();
        download(name, new Blob([bytes], { type: "application/pdf" }));
      } catch (error) {
        if (blamed(error) === "font") this.form.showFontProblem(explain(error)).scrollIntoView({ block: "center" });
        else showError(error);
      }
      Object.assign(element, { disabled: false, textContent: label });
    };
    const element = button(label, save, index ? "" : "primary");
    return element;
  }

  async update(signal: AbortSignal): Promise<void> {
    this.form.refresh();
    if (this.downloads.dataset.product !== product()) {
      this.downloads.dataset.product = product();
      fill(this.downloads, ...filesOf()[product()].map((file, index) => this.saver(file, index)));
    }
    try {
      this.show(await this.preview(signal));
    } catch (error) {
      if (!signal.aborted) this.showNothing();
      // A link has no file to drop, and a name is not dropped for want of a font.
      if (blamed(error) !== "font") throw error;
      this.form.showFontProblem(explain(error));
    }
  }

  private async preview(signal: AbortSignal): Promise<Reply<Printout>> {
    const ask = async (): Promise<Reply<Printout>> =>
      this.app.engine.ask<Printout>(operation(), await printSource(this.app, {}, signal), signal);
    const reply = await ask();
    if (!reply.value.fontProblem) return reply;
    const fetched = await fetchSpareFont(this.app);
    signal.throwIfAborted();
    if (fetched) return ask();
    if (param("labels") || param("title")) return reply;
    // A phone has no font file to give, and its first download should work.
    note({ labels: "en" });
    this.lackedFont = true;
    this.form.refresh();
    return ask();
  }

  private show(reply: Reply<Printout>): void {
    const { pages, contents, notes, fontProblem, levels } = reply.value;
    const all = this.lackedFont && param("labels") === "en" ? [...notes, inEnglish] : notes;
    this.form.showLevels(levels);
    this.form.showFontProblem(fontProblem ? say(fontProblem) : "");
    this.form.showNotes(all.map((each) => [each.param, say(each)]));
    this.downloads.hidden = false;
    this.summary.textContent = say(contents) + (product() === "book" ? t(`, ${pages} pages`, `, ${pages}쪽`) : "");
    this.previews.show(reply.files(), pages);
  }

  private showNothing(): void {
    this.summary.textContent = t("These settings give nothing to print yet.", "지금 설정으로는 인쇄할 수 없습니다.");
    this.downloads.hidden = true;
    this.form.showNotes([]);
    this.previews.clear();
  }

  without(refused: string): Changes {
    if (refused === "levels" && product() !== "book") return { "print.level": null };
    if (refused === "mask" && printsCurrentMaze()) return { "print.maze": "new" };
    const own = ownNames[refused];
    if (!own) return { [refused]: null };
    // The shared value may be sound, and only no use for a book.
    return { [own]: param(own) ? null : "" };
  }

  dispose(): void {
    this.previews.clear();
  }
}

export const printMode = (app: App): Mode => new Print(app);
