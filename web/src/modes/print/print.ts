import { type Changes, go, note, param } from "../../address/address.js";
import type { Reply } from "../../engine/reply.js";
import { EngineError, type Params, type Source } from "../../engine/types.js";
import { type Message, say, t } from "../../i18n.js";
import { seedWasDrawn } from "../../recipe/current.js";
import { currentSource } from "../../recipe/link.js";
import { download, fill, h } from "../../ui/dom.js";
import type { App, Mode } from "../../ui/mode.js";
import { blamed, explain, showError } from "../../ui/notice.js";
import { asPicture } from "../../ui/photo.js";
import { button, fileButton, iconButton } from "../../ui/widgets.js";
import { attachments, withFiles } from "./attachments.js";
import { BookForm } from "./form.js";
import { bookParams, freshBook, ownNames } from "./params.js";

interface Book {
  pages: number;
  levels: [first: number, last: number];
  contents: Message;
  notes: Message[];
  fontProblem: Message | null;
}

const inEnglish: Message = {
  en: "The labels are in English, since no Korean font is at hand. Korean labels need a font file.",
  ko: "한글 글꼴이 없어 안내말을 영어로 넣었습니다. 안내말을 한국어로 바꾸면 글꼴 파일을 고를 수 있습니다.",
};

const bookSource = (more: Params = {}): Promise<Source> =>
  withFiles({ params: { ...bookParams(), ...more } }, ["startimage", "goalimage", "fontfile"]);

/** The current maze, with what the form says of paper, title, labels and codes. */
async function sheetSource(app: App, more: Params, signal?: AbortSignal): Promise<Source> {
  const { params, body } = await currentSource(app, signal);
  const form = Object.entries(bookParams()).filter(([name]) => ["paper", "title", "labels", "codes"].includes(name));
  return withFiles({ params: { ...params, ...Object.fromEntries(form), ...more }, body }, more.pdf ? ["fontfile"] : []);
}

/** Chooses a picture for an end, and takes it away again. */
function imageField({ engine }: App, name: "startimage" | "goalimage", label: string): HTMLElement {
  const element = h("div", "row wide");
  const set = (file?: File): void => {
    attachments[name] = file;
    show();
    go({});
  };
  // The browser decodes it, and scales a photo down. If the engine is away, the preview says so.
  const chosen = async (file: File): Promise<void> =>
    set(new File([(await asPicture(engine, file, "art").catch(() => undefined)) ?? file], file.name));
  const show = (): void =>
    fill(
      element,
      fileButton(name, attachments[name]?.name ?? label, "image/*", chosen),
      attachments[name] && iconButton("close", t("Remove the picture", "그림 빼기"), () => set()),
    );
  show();
  return element;
}

/** A puzzle book: a form, a few of its pages, and the PDF. */
class Print implements Mode {
  readonly element: HTMLElement;
  readonly keepsRefused = true;
  private readonly form: BookForm;
  private lackedFont = false;
  private readonly fontProblem = h("p", { className: "problem", role: "alert" });
  private readonly fontField = h(
    "div",
    { className: "stack wide", hidden: true },
    this.fontProblem,
    fileButton("font", t("Choose a font…", "글꼴 고르기…"), ".ttf,.otf,.ttc", (chosen) => {
      attachments.fontfile = chosen;
      go({});
    }),
  );
  private readonly summary = h(
    "p",
    { className: "summary", role: "status" },
    t("Choosing mazes…", "미로를 고르는 중…"),
  );
  private readonly notes = h("p", "hint");
  private readonly pages = h("ol", "pages");
  private readonly download: HTMLElement;
  private readonly sheet = h("div", "sheet");
  private urls: string[] = [];

  constructor(private readonly app: App) {
    if (seedWasDrawn()) note(freshBook());
    this.form = new BookForm(app, this.fontField, [
      imageField(app, "startimage", t("Picture at the start…", "출발에 넣을 그림…")),
      imageField(app, "goalimage", t("Picture at the goal…", "도착에 넣을 그림…")),
    ]);
    this.download = h(
      "div",
      "row",
      this.saver(t("Download the book (PDF)", "책 내려받기 (PDF)"), "primary", "book", () => bookSource({ pdf: "1" })),
      this.saver(t("Cover (PDF)", "표지 (PDF)"), "", "book", () => bookSource({ pdf: "cover" })),
    );
    const one = this.saver(t("Only the current maze (PDF)", "지금 미로 한 장만 (PDF)"), "", "sheet", () =>
      sheetSource(app, { pdf: "1" }),
    );
    this.element = h(
      "div",
      "print",
      h("div", "panel stack order", this.summary, this.download, this.notes, h("div", "single", this.sheet, one)),
      this.pages,
      h("div", "panel stack form", ...this.form.elements),
    );
  }

  private saver(label: string, className: string, operation: string, source: () => Promise<Source>): HTMLElement {
    const save = async (): Promise<void> => {
      Object.assign(element, { disabled: true, textContent: t("Making the PDF…", "PDF 만드는 중…") });
      try {
        const [[name, bytes]] = (await this.app.engine.ask(operation, await source())).files();
        download(name, new Blob([bytes], { type: "application/pdf" }));
      } catch (error) {
        if (blamed(error) === "font") this.showFontProblem(explain(error)).scrollIntoView({ block: "center" });
        else showError(error);
      }
      Object.assign(element, { disabled: false, textContent: label });
    };
    const element = button(label, save, className);
    return element;
  }

  private showFontProblem(text: string): HTMLElement {
    this.fontProblem.textContent = text;
    this.fontField.hidden = !text;
    return this.fontField;
  }

  async update(signal: AbortSignal): Promise<void> {
    this.form.refresh();
    await this.showSheet(signal);
    try {
      this.show(await this.preview(signal));
    } catch (error) {
      if (!signal.aborted) this.showNoBook();
      throw error;
    }
  }

  private async showSheet(signal: AbortSignal): Promise<void> {
    try {
      const [[, bytes]] = (await this.app.engine.ask("sheet", await sheetSource(this.app, {}, signal), signal)).files();
      const src = URL.createObjectURL(new Blob([bytes], { type: "image/svg+xml" }));
      const alt = t("Preview of the current maze's page", "지금 미로 한 장 미리 보기");
      fill(this.sheet, h("img", { src, alt, onload: () => URL.revokeObjectURL(src) }));
    } catch (error) {
      if (!(error instanceof EngineError) || error.unreachable) throw error;
      fill(this.sheet, h("p", "hint", explain(error)));
    }
  }

  private async preview(signal: AbortSignal): Promise<Reply<Book>> {
    const ask = async (): Promise<Reply<Book>> => this.app.engine.ask<Book>("book", await bookSource(), signal);
    const reply = await ask();
    if (!reply.value.fontProblem || attachments.fontfile) return reply;
    const spare = await this.app.spareFont?.().catch(() => undefined);
    attachments.fontfile ??= spare;
    signal.throwIfAborted();
    if (attachments.fontfile) return ask();
    if (param("labels") || param("title")) return reply;
    // A phone has no font file to give, and its first download should work.
    note({ labels: "en" });
    this.lackedFont = true;
    this.form.refresh();
    return ask();
  }

  private show(reply: Reply<Book>): void {
    const { pages, contents, notes, fontProblem, levels } = reply.value;
    this.form.showLevels(levels);
    this.download.hidden = false;
    this.showFontProblem(fontProblem ? say(fontProblem) : "");
    this.summary.textContent = t(`${contents.en}, ${pages} pages`, `${contents.ko}, ${pages}쪽`);
    this.notes.textContent = (this.lackedFont && param("labels") === "en" ? [...notes, inEnglish] : notes)
      .map(say)
      .join(" ");
    this.dispose();
    const items = reply.files().map(([page, bytes]) => {
      const src = URL.createObjectURL(new Blob([bytes], { type: "image/svg+xml" }));
      this.urls.push(src);
      if (page === "cover") {
        const caption = t("The cover: back, spine and front", "표지: 뒤표지, 책등, 앞표지");
        return h(
          "li",
          "cover",
          h("img", { src, alt: t("Preview of the cover", "표지 미리 보기") }),
          h("p", "hint", caption),
        );
      }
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

  private showNoBook(): void {
    this.summary.textContent = t("These settings give no book yet.", "지금 설정으로는 책을 만들 수 없습니다.");
    this.download.hidden = true;
    for (const element of [this.notes, this.pages]) fill(element);
  }

  without(refused: string): Changes {
    const own = ownNames[refused];
    if (!own) return { [refused]: null };
    // The shared value may be sound, and only no use for a book.
    return { [own]: param(own) ? null : "" };
  }

  dispose(): void {
    for (const url of this.urls.splice(0)) URL.revokeObjectURL(url);
  }
}

export const printMode = (app: App): Mode => new Print(app);
