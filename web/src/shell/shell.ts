import { type Cause, follow, go, note, onNavigate, param, undo } from "../address/address.js";
import { Engine } from "../engine/engine.js";
import { type Backend, EngineError } from "../engine/types.js";
import { chooseLang, lang, t } from "../i18n.js";
import { compareMode } from "../modes/compare/compare.js";
import { learnMode } from "../modes/learn/carving/learn.js";
import { editMode } from "../modes/learn/edit/edit.js";
import { raceMode } from "../modes/learn/race/race.js";
import { endlessMode } from "../modes/play/endless.js";
import { playMode } from "../modes/play/play.js";
import { freshBook } from "../modes/print/form.js";
import { printMode } from "../modes/print/print.js";
import { drawSeedIfNone } from "../recipe/current.js";
import { currentSource } from "../recipe/link.js";
import { fill, h } from "../ui/dom.js";
import type { App, Mode } from "../ui/mode.js";
import {
  blamed,
  clearNotice,
  explain,
  isUnreachable,
  noticeBar,
  notify,
  repeatBeside,
  showError,
  showFailure,
  wasAborted,
} from "../ui/notice.js";
import { closeDialogs, iconButton } from "../ui/widgets.js";
import { openExportDialog } from "./export.js";
import { acceptDropsAndPastes, openOpenDialog } from "./open.js";

const learnViews = new Map<string | undefined, (app: App) => Mode>([
  ["solve", raceMode],
  ["edit", editMode],
]);

const modes: Record<string, { name(): string; make(): (app: App) => Mode }> = {
  compare: { name: () => t("Compare", "비교"), make: () => compareMode },
  learn: { name: () => t("Learn", "배우기"), make: () => learnViews.get(param("view")) ?? learnMode },
  play: { name: () => t("Play", "풀기"), make: () => (param("world") === undefined ? playMode : endlessMode) },
  print: { name: () => t("Print", "인쇄"), make: () => printMode },
};

/** The frame round the modes. It keeps the page in line with the address. */
class Shell {
  private readonly header = h("header", "top");
  private readonly main = h("main");
  private app?: App;
  private mounted?: { mode: Mode; make: (app: App) => Mode; lang: string };
  private loading = new AbortController();
  private exporting = false;
  private lastChoice = Promise.resolve();
  /** The updates and choices that are under way. */
  private readonly tasks = new Set<object>();

  constructor(
    private readonly engine: Engine,
    private readonly spareFont?: App["spareFont"],
  ) {
    fill(document.body, this.header, noticeBar, this.main);
    onNavigate((cause) => {
      if (cause === "link") closeDialogs();
      clearNotice();
      void this.update(cause);
    });
  }

  async update(cause: Cause): Promise<void> {
    this.loading.abort();
    this.loading = new AbortController();
    const { signal } = this.loading;
    document.documentElement.lang = chooseLang([param("lang"), ...navigator.languages]);
    if (!this.mounted) fill(this.main, h("p", "loading", t("Loading…", "불러오는 중…")));
    const finish = this.beginTask();
    signal.onabort = finish;
    const error = await this.attempt(signal);
    if (error) await this.recover(error, cause, signal);
    finish();
  }

  /** Marks the page as busy, and returns what ends that. */
  private beginTask(): () => void {
    const task = {};
    this.tasks.add(task);
    this.main.ariaBusy = "true";
    return () => {
      this.tasks.delete(task);
      this.main.ariaBusy = String(this.tasks.size > 0);
    };
  }

  private inTurn(work: () => Promise<void>): void {
    const fail = (error: unknown): void => {
      this.mounted?.mode.recipe?.revert();
      showFailure(error, () => this.inTurn(work));
    };
    this.lastChoice = this.lastChoice.then(work).catch(fail).finally(this.beginTask());
  }

  /** Shows the address, and returns what kept it from that. */
  private async attempt(signal: AbortSignal): Promise<unknown> {
    try {
      drawSeedIfNone();
      const mode = await this.mount();
      signal.throwIfAborted();
      await mode.update(signal);
      this.main.classList.remove("stale");
    } catch (error) {
      if (!signal.aborted && !wasAborted(error)) return error;
    }
    return undefined;
  }

  private async recover(error: unknown, cause: Cause, signal: AbortSignal): Promise<void> {
    const { recipe, keepsRefused } = this.mounted?.mode ?? {};
    if (isUnreachable(error) && cause === "control" && recipe) {
      // The old mazes are still on the screen, so the address and the controls go back to them.
      const changes = undo();
      recipe.revert();
      showFailure(error, () => go(changes));
    } else if (isUnreachable(error)) {
      this.main.classList.add("stale");
      showFailure(error, () => this.update(cause));
    } else if (cause !== "link" && keepsRefused) showError(error);
    else if (cause === "control") {
      undo();
      clearNotice();
      const older = await this.attempt(signal);
      if (older) await this.dropRefused(older, signal);
      else if (!signal.aborted) showError(error);
    } else {
      const said = cause === "tab" && (await recipe?.refit().catch(() => ""));
      const left = said ? await this.attempt(signal) : error;
      if (left) await this.dropRefused(left, signal);
      else if (said && !signal.aborted) notify(said);
    }
  }

  /** Takes the values that are refused out of the address, one by one, and says why. */
  private async dropRefused(first: unknown, signal: AbortSignal): Promise<void> {
    const reasons: [name: string, text: string][] = [];
    for (let error = first; error; error = await this.attempt(signal)) {
      const name = blamed(error);
      reasons.push([name, explain(error)]);
      if (!name || !note(name === "mode" ? { mode: null } : (this.mounted?.mode.without(name) ?? {}))) break;
    }
    if (signal.aborted) return;
    notify(reasons.map(([, text]) => text));
    for (const reason of reasons) repeatBeside(...reason);
  }

  private async mount(): Promise<Mode> {
    if (!this.app) {
      const { engine, spareFont } = this;
      const app: App = { engine, catalog: await engine.catalog(), spareFont, inTurn: (work) => this.inTurn(work) };
      if (!this.app) acceptDropsAndPastes(app);
      this.app ??= app;
    }
    const id = param("mode") ?? "compare";
    if (!Object.hasOwn(modes, id)) {
      const known = Object.keys(modes).join(", ");
      throw new EngineError({
        en: `unknown mode “${id}”: choose one of ${known}`,
        ko: `알 수 없는 화면 “${id}”: ${known} 중에서 고르세요`,
        param: "mode",
      });
    }
    const make = modes[id].make();
    if (this.mounted?.make !== make || this.mounted.lang !== lang()) {
      const focused = document.activeElement?.id;
      this.mounted?.mode.dispose();
      this.mounted = { mode: make(this.app), make, lang: lang() };
      document.title = `${modes[id].name()} · maze`;
      this.drawHeader(this.app, id);
      fill(this.main, h("h1", "unseen", document.title), this.mounted.mode.element);
      if (focused) document.getElementById(focused)?.focus();
    }
    return this.mounted.mode;
  }

  /** The dialog takes a moment to come, and a second click must not bring another. */
  private async offerExport(app: App): Promise<void> {
    if (this.exporting) return;
    this.exporting = true;
    try {
      const mode = this.mounted?.mode;
      await openExportDialog(app, mode?.shown?.() ?? (await currentSource(app)), mode?.boards?.() ?? []);
    } catch (error) {
      showError(error);
    }
    this.exporting = false;
  }

  private drawHeader(app: App, current: string): void {
    const tabs = Object.entries(modes).map(([id, { name }]) =>
      follow(h("a", { id: `mode-${id}`, ariaCurrent: id === current ? "page" : null }, name()), () => ({
        mode: id === "compare" ? null : id,
        // A book that has been seen stays as it is.
        ...(current === "print" ? { for: param("for") ?? "" } : id === "print" && freshBook()),
      })),
    );
    const other = lang() === "ko" ? "en" : "ko";
    const translate = (): void => go({ lang: other, ...this.mounted?.mode.bookmark?.() });
    fill(
      this.header,
      h("span", "brand", h("img", { src: "icon.svg", alt: "" }), "maze"),
      h("nav", { ariaLabel: t("Modes", "화면") }, ...tabs),
      iconButton("open", t("Open", "열기"), () => openOpenDialog(app), "tool"),
      iconButton("export", t("Export", "내보내기"), () => this.offerExport(app), "tool"),
      h("button", { type: "button", id: "lang", className: "tool", lang: other, onclick: translate }, t("한글", "EN")),
    );
  }
}

/** Resolves once the first mode is on the screen. */
export function start(backend: Backend, spareFont?: App["spareFont"]): Promise<void> {
  return new Shell(new Engine(backend), spareFont).update("link");
}
