import { linkOf, linkToView, param, params } from "../address/address.js";
import { packFile } from "../address/packing.js";
import { Timeline, timelineEnd } from "../board/replay/timeline.js";
import { BoardView } from "../board/view.js";
import { elementsScript } from "../engine/script-name.js";
import { captions, readingParams } from "../engine/shared.js";
import type { Maze, Params, Source } from "../engine/types.js";
import { lang, type Message, say, t } from "../i18n.js";
import { currentSource } from "../recipe/link.js";
import { type Traced, TracedView, trace } from "../recipe/traced.js";
import { download, fill, h } from "../ui/dom.js";
import type { App, Mode } from "../ui/mode.js";
import { explain, showError } from "../ui/notice.js";
import { button, copyButton, field, type Option, openDialog, type Switch, select, toggle } from "../ui/widgets.js";
import { algorithmWords, sizeWords } from "../ui/words.js";
import { elementSnippet, frameSnippet } from "./snippets.js";

interface Format {
  name: string;
  /** Which of "solution", "distances", "open-border", "show-ends", "widths", "tile-size" and "width-mm" it has a use for. */
  options: string[];
  /** The flags that write it from the command line. */
  output: string;
}

function formatLabel(name: string): string {
  const labels: Record<string, string> = {
    svg: t("SVG picture", "SVG 그림"),
    png: t("PNG picture", "PNG 그림"),
    pdf: t("PDF page", "PDF 한 장"),
    gif: t("GIF animation", "GIF 애니메이션"),
    text: t("Text drawing", "텍스트 그림"),
    tiles: t("Wall tiles as text", "벽 타일 (텍스트)"),
    csv: t("Wall tiles as CSV", "벽 타일 (CSV)"),
    "tile-png": t("Wall tiles as PNG", "벽 타일 (PNG)"),
    edges: t("Passages as CSV", "통로 목록 (CSV)"),
    tokens: t("maze-dataset tokens", "maze-dataset 토큰"),
    prompts: t("A prompt and its answer", "프롬프트와 정답"),
    tmj: "Tiled TMJ",
    tmx: "Tiled TMX",
    movingai: t("Moving AI map", "Moving AI 지도"),
    maz: t("Micromouse binary", "마이크로마우스 이진 파일"),
    micromouse: t("Micromouse text", "마이크로마우스 텍스트"),
  };
  return labels[name] ?? name.toUpperCase();
}

function copyable(name: string, label: string): { element: HTMLElement; show(text?: string): void } {
  const box = h("textarea", { name, readOnly: true, wrap: "off", onfocus: () => box.select() });
  const element = h(
    "div",
    "copyable",
    field(label, box),
    copyButton(t("Copy", "복사"), () => box.value),
  );
  return {
    element,
    show(text = "") {
      Object.assign(box, { value: text, rows: Math.min(5, text.split("\n").length) });
      element.hidden = !text;
    },
  };
}

function preview(maze: Maze): HTMLElement {
  const [view, timeline] = [new BoardView(), new Timeline(maze)];
  timeline.time = timelineEnd;
  view.show(timeline.scene({ distances: false, solution: false, deadEnds: false }));
  view.element.ariaLabel = t("The maze to export", "내보낼 미로");
  const name = maze.code ? `${algorithmWords(maze.params.algo).name} · ` : "";
  return h("figure", "preview", view.element, h("figcaption", "", `${name}${sizeWords(maze)}`));
}

function solvedPicture(traced: Traced): HTMLElement {
  const view = new TracedView();
  view.show(traced);
  return h("div", "stack traced", view.canvas, view.save);
}

const flagNames: Record<string, string> = {
  corridorWidth: "corridor-tiles",
  wallWidth: "wall-tiles",
  "tile-size": "tile-size",
  "width-mm": "width-mm",
};

/** The choice of a format and its options, which outlasts a change of maze. */
class FileForm {
  readonly element = h(
    "div",
    { className: "stack", ariaLive: "polite" },
    h("p", "hint", t("Loading the formats…", "형식을 불러오는 중…")),
  );
  private formats: Format[] = [];
  private source: Source = { params: {} };
  private readonly format = select("as", []);
  private readonly problem = h("p", { className: "problem", role: "alert" });
  /** The ends of a maze that was saved as walls alone. */
  private readonly ends = h("p", { className: "hint ends", role: "status" });
  private readonly switches: Switch[];
  private readonly numbers = ["corridorWidth", "wallWidth"].map((name) =>
    h("input", { name, type: "number", min: "1", max: "8", value: "1" }),
  );
  private readonly widths = h(
    "div",
    "fields",
    field(t("Corridor, in tiles", "통로 너비 (타일)"), this.numbers[0]),
    field(t("Wall, in tiles", "벽 두께 (타일)"), this.numbers[1]),
  );
  /** Those that may be left empty. */
  private readonly sizes = [
    ["width-mm", t("Width in mm, for a plotter or cutter", "플로터·커터용 너비 (mm)"), ""],
    ["tile-size", t("Tile, in pixels", "타일 크기 (픽셀)"), "16"],
  ].map(([name, label, placeholder]) => {
    const input = h("input", { name, type: "number", min: "1", placeholder });
    return { input, element: field(label, input) };
  });
  private readonly save = button(t("Download", "내려받기"), () => this.download(), "primary");

  constructor(
    private readonly app: App,
    private readonly changed: () => void,
    ofWorld: boolean,
  ) {
    const gaps = ofWorld
      ? t("Gaps where passages leave", "밖으로 나가는 길에 틈 내기")
      : t("Gaps at the ends", "출발과 도착에 틈 내기");
    this.switches = [
      toggle("solution", say(captions.solution)),
      toggle("distances", say(captions.distances)),
      toggle("open-border", gaps),
      toggle("show-ends", t("Colour the ends", "출발과 도착 칠하기")),
    ];
    this.element.oninput = () => this.refresh();
  }

  async offer(source: Source, signal: AbortSignal): Promise<void> {
    this.source = source;
    try {
      this.formats = (await this.app.engine.ask<Format[]>("formats", source, signal)).value;
    } catch (error) {
      if (!signal.aborted) fill(this.element, h("p", "problem", explain(error)));
      return;
    }
    const chosen = this.formats.findIndex(({ name }) => name === this.format.value);
    fill(this.format, ...this.formats.map(({ name }) => h("option", { value: name }, formatLabel(name))));
    this.format.selectedIndex = Math.max(0, chosen);
    const switches = this.switches.map(({ element }) => element);
    fill(
      this.element,
      field(t("Format", "형식"), this.format),
      ...switches,
      this.widths,
      ...this.sizes.map(({ element }) => element),
      this.problem,
      this.save,
      this.ends,
    );
    this.refresh();
  }

  private refresh(): void {
    const { options } = this.formats[this.format.selectedIndex];
    for (const { element, input } of [...this.switches, ...this.sizes]) element.hidden = !options.includes(input.name);
    this.widths.hidden = !options.includes("widths");
    this.problem.textContent = this.ends.textContent = "";
    this.changed();
  }

  private options(): Params {
    const on = this.switches.filter(({ element, input }) => !element.hidden && input.checked);
    const wide = this.widths.hidden ? [] : this.numbers.filter(({ value }) => value !== "1");
    const sized = this.sizes.flatMap(({ element, input }) => (element.hidden || !input.value ? [] : [input]));
    return Object.fromEntries([
      ...on.map(({ input }) => [input.name, "1"]),
      ...[...wide, ...sized].map(({ name, value }) => [name, value]),
    ]);
  }

  /** The flags for the command line that write the same file, once the formats are known. */
  flags(): string | undefined {
    const flags = Object.entries(this.options()).map(([name, value]) =>
      flagNames[name] ? `--${flagNames[name]} ${value}` : `--${name}`,
    );
    const format = this.formats[this.format.selectedIndex];
    return format && [...flags, format.output].join(" ");
  }

  private async download(): Promise<void> {
    const params = { ...this.source.params, ...this.options(), as: this.format.value, lang: lang() };
    this.save.disabled = true;
    try {
      const reply = await this.app.engine.ask<Message | null>("export", { ...this.source, params });
      for (const [name, bytes] of reply.files()) download(name, new Blob([bytes]));
      this.ends.textContent = reply.value ? say(reply.value) : "";
    } catch (error) {
      this.problem.textContent = explain(error);
    }
    this.save.disabled = false;
  }
}

async function linkToPlay({ params: given, body }: Source, { code }: Maze): Promise<string> {
  if (given.world) return linkOf({ mode: "play", ...params(["world", "place"]) });
  if (code || !body) return linkOf({ code, mode: "play" });
  const reading = Object.entries(given).filter(([name]) => readingParams.some((known) => known === name));
  return linkOf({ ...Object.fromEntries(reading), file: await packFile(new Blob([body])), mode: "play" });
}

/** Offers a mode's maze, or any of the boards beside it, as files, and as a link, a command, a Go program and HTML. */
export async function openExportDialog(app: App, mode?: Mode): Promise<void> {
  const [first, boards] = [mode?.shown?.() ?? (await currentSource(app)), mode?.boards?.() ?? []];
  const traced = await trace(app.engine, first);
  const solved = traced?.found ? solvedPicture(traced) : undefined;
  // With no grid its maze is one of pixels, in which a route would be a hairline.
  if (solved && !traced?.playable) return void openDialog(t("Export", "내보내기"), solved);
  const picture = h("div");
  const boxes = {
    link: copyable("link", t("Link to play it", "바로 풀어 보는 링크")),
    code: copyable("code", t("Maze code", "미로 코드")),
    command: copyable("command", t("Command", "명령")),
    go: copyable("go", "Go"),
    view: copyable("view", t("Link to this view", "이 화면의 링크")),
    frame: copyable(
      "frame",
      t("This view in a frame, for a slide or a page", "이 화면을 슬라이드나 페이지에 넣는 프레임"),
    ),
    element: copyable("element", t("HTML for your own page", "내 페이지에 넣을 HTML")),
  };
  boxes.view.show(linkToView());
  boxes.frame.show(param("mode") === "print" ? "" : frameSnippet());
  const script = app.elements
    ? h(
        "a",
        { className: "button", href: app.elements, download: elementsScript },
        t("Download the script", "스크립트 내려받기"),
      )
    : h(
        "p",
        "hint",
        t(
          `Put ${elementsScript} beside your page. It comes with each release, and “make elements” builds it.`,
          `${elementsScript} 파일을 페이지 옆에 두세요. 릴리스에 함께 들어 있고, “make elements”로 만들 수도 있습니다.`,
        ),
      );
  let texts: Params = {};
  let work = new AbortController();
  const showCommand = (): void =>
    boxes.command.show(texts.command?.replace(/-o \S+$/, (usual) => form.flags() ?? usual));
  const form = new FileForm(app, showCommand, Boolean(first.params.world));
  const show = async (source: Source): Promise<void> => {
    work.abort();
    work = new AbortController();
    const { signal } = work;
    const [maze, reply] = await Promise.all([
      app.engine.maze(source, signal),
      app.engine.ask<Params>("share", source, signal),
    ]);
    texts = reply.value;
    fill(picture, preview(maze));
    boxes.link.show(await linkToPlay(source, maze));
    const tag = mode?.tag?.() ?? { name: "maze-board", attributes: {} };
    boxes.element.show(elementSnippet(tag, maze, app.elements ?? elementsScript));
    boxes.code.show(texts.code);
    boxes.go.show(texts.go);
    showCommand();
    void form.offer(source, signal);
  };
  await show(first);
  const names = boards.map(({ params }, i): Option => [String(i + 1), algorithmWords(params.algo).name]);
  const board = select("board", names, () => show(boards[board.selectedIndex]).catch(showError));
  board.selectedIndex = boards.findIndex(({ params }) => params.algo === first.params.algo);
  openDialog(
    t("Export", "내보내기"),
    solved,
    boards.length > 0 && field(t("Board", "내보낼 판"), board),
    h("div", "export", picture, form.element),
    ...Object.values(boxes).map(({ element }) => element),
    script,
  );
}
