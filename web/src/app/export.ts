import { BoardView } from "../board/view.js";
import { captions } from "../engine/shared.js";
import type { Maze, Params, Source } from "../engine/types.js";
import { say, t } from "../i18n.js";
import { Show, showEnd } from "../replay/show.js";
import { go } from "./address.js";
import { type App, boardAlgorithms, chosenBoard, currentSource, linkToMaze } from "./current.js";
import { download, fill, h } from "./dom.js";
import { complain, explain } from "./notice.js";
import { button, copyButton, field, type Option, openDialog, select, toggle } from "./widgets.js";
import { algorithmWords } from "./words.js";

interface Format {
  name: string;
  /** Which of "solution", "distances" and "widths" it has a use for. */
  options: string[];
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
    tmj: "Tiled TMJ",
    tmx: "Tiled TMX",
    movingai: t("Moving AI map", "Moving AI 지도"),
    micromouse: t("Micromouse text", "마이크로마우스 텍스트"),
  };
  return labels[name] ?? name.toUpperCase();
}

function copyable(name: string, label: string, text?: string): HTMLElement | undefined {
  if (!text) return undefined;
  const rows = Math.min(5, text.split("\n").length);
  const box = h("textarea", { name, value: text, readOnly: true, rows, wrap: "off", onfocus: () => box.select() });
  return h(
    "div",
    "copyable",
    field(label, box),
    copyButton(t("Copy", "복사"), () => text),
  );
}

function preview(maze: Maze): HTMLElement {
  const [view, show] = [new BoardView(), new Show(maze)];
  show.time = showEnd;
  view.show(show.scene({ distances: false, solution: false, deadEnds: false }));
  view.element.ariaLabel = t("The maze to export", "내보낼 미로");
  const name = maze.code ? `${algorithmWords(maze.params.algo).name} · ` : "";
  return h("figure", "preview", view.element, h("figcaption", "", `${name}${maze.width}×${maze.height}`));
}

function fileForm({ engine }: App, source: Source, formats: Format[]): HTMLElement[] {
  const problem = h("p", { className: "problem", role: "alert" });
  const solution = toggle("solution", say(captions.solution));
  const distances = toggle("distances", say(captions.distances));
  const [corridor, wall] = ["corridorWidth", "wallWidth"].map((name) =>
    h("input", { name, type: "number", min: "1", max: "8", value: "1" }),
  );
  const widths = h(
    "div",
    "fields",
    field(t("Corridor, in tiles", "통로 너비 (타일)"), corridor),
    field(t("Wall, in tiles", "벽 두께 (타일)"), wall),
  );
  const optional = { solution: solution.element, distances: distances.element, widths };
  const showOptions = (): void => {
    for (const [name, element] of Object.entries(optional))
      element.hidden = !formats[format.selectedIndex].options.includes(name);
  };
  const format = select(
    "as",
    formats.map(({ name }) => [name, formatLabel(name)]),
    showOptions,
  );
  showOptions();
  const save = button(
    t("Download", "내려받기"),
    async () => {
      const params: Params = { ...source.params, as: format.value };
      for (const { element, input } of [solution, distances])
        if (!element.hidden && input.checked) params[input.name] = "1";
      if (!widths.hidden) for (const input of [corridor, wall]) params[input.name] = input.value;
      [save.disabled, problem.textContent] = [true, ""];
      try {
        for (const [name, bytes] of (await engine.ask("export", { ...source, params })).files())
          download(name, new Blob([bytes]));
      } catch (error) {
        problem.textContent = explain(error);
      }
      save.disabled = false;
    },
    "primary",
  );
  return [field(t("Format", "형식"), format), ...Object.values(optional), problem, save];
}

/** Offers a maze as files, and as a link, a command and a Go program. */
export async function openExportDialog(app: App, source: Source, amongBoards: boolean): Promise<void> {
  const [maze, { value: texts }] = await Promise.all([
    app.engine.maze(source),
    app.engine.ask<Params>("share", source),
  ]);
  const form = h(
    "div",
    { className: "stack", ariaLive: "polite" },
    h("p", "hint", t("Loading the formats…", "형식을 불러오는 중…")),
  );
  const boards = boardAlgorithms().map((id, i): Option => [String(i + 1), algorithmWords(id).name]);
  const board = select("board", boards, async (chosen) => {
    go({ board: chosen });
    await openExportDialog(app, await currentSource(), true).catch(complain);
    dialog.close();
  });
  board.selectedIndex = chosenBoard();
  const dialog = openDialog(
    t("Export", "내보내기"),
    amongBoards && field(t("Board", "내보낼 판"), board),
    h("div", "export", preview(maze), form),
    copyable("link", t("Link to play it", "바로 풀어 보는 링크"), linkToMaze(maze, "play")),
    copyable("code", t("Maze code", "미로 코드"), texts.code),
    copyable("command", t("Command", "명령"), texts.command),
    copyable("go", "Go", texts.go),
  );
  app.engine.ask<Format[]>("formats", source).then(
    ({ value }) => fill(form, ...fileForm(app, source, value)),
    (error) => fill(form, h("p", "problem", explain(error))),
  );
}
