import { compareMode } from "../compare/compare.js";
import { Engine } from "../engine/engine.js";
import { type Backend, EngineError } from "../engine/types.js";
import { chooseLang, lang, t } from "../i18n.js";
import { learnMode } from "../learn/learn.js";
import { raceMode } from "../learn/race.js";
import { playMode } from "../play/play.js";
import { printMode } from "../print/print.js";
import { follow, go, linkTo, note, onNavigate, param, randomSeed } from "./address.js";
import { type App, currentSource, type Mode } from "./current.js";
import { fill, h } from "./dom.js";
import { openExportDialog } from "./export.js";
import { clearNotice, complain, explain, noticeBar, notify, wasAborted } from "./notice.js";
import { acceptDropsAndPastes, openOpenDialog } from "./open.js";
import { button, closeDialogs, iconButton } from "./widgets.js";

const modes: Record<string, { name(): string; make(): (app: App) => Mode }> = {
  compare: { name: () => t("Compare", "비교"), make: () => compareMode },
  learn: { name: () => t("Learn", "배우기"), make: () => (param("view") === "solve" ? raceMode : learnMode) },
  play: { name: () => t("Play", "풀기"), make: () => playMode },
  print: { name: () => t("Print", "인쇄"), make: () => printMode },
};

/** The frame round the modes. It keeps the page in line with the address. */
class Shell {
  private readonly header = h("header", "top");
  private readonly main = h("main");
  private app?: App;
  private mounted?: { mode: Mode; make: (app: App) => Mode; lang: string };
  private loading = new AbortController();
  /** The last address that worked, to fall back on. */
  private good?: string;
  private working = false;
  private exporting = false;

  constructor(private readonly engine: Engine) {
    fill(document.body, this.header, noticeBar, this.main);
    addEventListener("popstate", closeDialogs);
    onNavigate((left) => {
      // Switches and pauses have been noted in the address since it last loaded.
      if (left && this.working) this.good = left;
      clearNotice();
      void this.update();
    });
  }

  async update(recovering = false): Promise<void> {
    this.loading.abort();
    this.loading = new AbortController();
    const { signal } = this.loading;
    document.documentElement.lang = chooseLang([param("lang"), ...navigator.languages]);
    if (!param("seed") && param("code") === undefined) note({ seed: randomSeed() });
    [this.main.ariaBusy, this.working] = ["true", false];
    if (!this.mounted) fill(this.main, h("p", "loading", t("Loading…", "불러오는 중…")));
    try {
      const mode = await this.mount();
      signal.throwIfAborted();
      await mode.update(signal);
      [this.good, this.working] = [location.href, true];
    } catch (error) {
      if (signal.aborted || wasAborted(error)) return;
      await this.fail(error, recovering);
    }
    if (!signal.aborted) this.main.ariaBusy = "false";
  }

  private async fail(error: unknown, recovering: boolean): Promise<void> {
    if (error instanceof EngineError && error.unreachable) {
      notify(
        explain(error),
        button(t("Try again", "다시 시도"), () => dispatchEvent(new PopStateEvent("popstate"))),
      );
    } else if (recovering) complain(error);
    else {
      const fresh = linkTo(
        { lang: param("lang") ?? null, seed: param("seed") ?? null },
        location.origin + location.pathname,
      );
      history.replaceState(null, "", this.good ?? fresh);
      complain(error);
      await this.update(true);
    }
  }

  private async mount(): Promise<Mode> {
    if (!this.app) {
      const catalog = await this.engine.catalog();
      if (!this.app) acceptDropsAndPastes({ engine: this.engine, catalog });
      this.app ??= { engine: this.engine, catalog };
    }
    const id = param("mode") ?? "compare";
    if (!Object.hasOwn(modes, id)) {
      const known = Object.keys(modes).join(", ");
      throw new EngineError({
        en: `unknown mode “${id}”: choose one of ${known}`,
        ko: `알 수 없는 화면 “${id}”: ${known} 중에서 고르세요`,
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
  private async offerExport(app: App, amongBoards: boolean): Promise<void> {
    if (this.exporting) return;
    this.exporting = true;
    try {
      await openExportDialog(app, this.mounted?.mode.shown?.() ?? (await currentSource()), amongBoards);
    } catch (error) {
      complain(error);
    }
    this.exporting = false;
  }

  private drawHeader(app: App, current: string): void {
    const tabs = Object.entries(modes).map(([id, { name }]) =>
      follow(h("a", { id: `mode-${id}`, ariaCurrent: id === current ? "page" : null }, name()), () => ({
        mode: id === "compare" ? null : id,
        at: null,
        step: null,
      })),
    );
    const other = lang() === "ko" ? "en" : "ko";
    const translate = (): void => go({ lang: other, ...this.mounted?.mode.bookmark?.() });
    fill(
      this.header,
      h("span", "brand", h("img", { src: "icon.svg", alt: "" }), "maze"),
      h("nav", { ariaLabel: t("Modes", "화면") }, ...tabs),
      iconButton("open", t("Open", "열기"), () => openOpenDialog(app), "tool"),
      iconButton("export", t("Export", "내보내기"), () => this.offerExport(app, current === "compare"), "tool"),
      h("button", { type: "button", id: "lang", className: "tool", lang: other, onclick: translate }, t("한글", "EN")),
    );
  }
}

/** Resolves once the first mode is on the screen. */
export function start(backend: Backend): Promise<void> {
  return new Shell(new Engine(backend)).update();
}
