import { type Cause, follow, go, note, onNavigate, param, undo } from "../address/address.js";
import { embedded } from "../address/embedding.js";
import { Engine } from "../engine/engine.js";
import type { Backend } from "../engine/types.js";
import { chooseLang, lang, t } from "../i18n.js";
import { freshBook } from "../modes/print/params.js";
import { drawSeedIfNone } from "../recipe/current.js";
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
import { acceptDropsAndPastes, openOpenDialog } from "./open.js";
import { modeId, modes, notLoaded, onDemand, takesCurrentMaze, type View } from "./views.js";

/** What only the static site has. */
type Host = Pick<App, "spareFont" | "elements">;

/** The frame round the modes. It keeps the page in line with the address. */
class Shell {
  private readonly header = h("header", "top");
  private readonly main = h("main");
  private app?: App;
  private mounted?: { mode: Mode; make: View; lang: string };
  private loading = new AbortController();
  private exporting = false;
  private lastChoice = Promise.resolve();
  /** The updates and choices that are under way. */
  private readonly tasks = new Set<object>();

  constructor(
    private readonly engine: Engine,
    private readonly host: Host,
  ) {
    document.documentElement.classList.toggle("embed", embedded);
    fill(document.body, !embedded && this.header, noticeBar, this.main);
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
      const mode = await this.mount(signal);
      await mode.update(signal);
      this.main.classList.remove("stale");
    } catch (error) {
      if (!signal.aborted && !wasAborted(error)) return error;
    }
    return undefined;
  }

  private async recover(error: unknown, cause: Cause, signal: AbortSignal): Promise<void> {
    const { recipe, keepsRefused } = this.mounted?.mode ?? {};
    if (error === notLoaded) {
      this.main.classList.add("stale");
      showFailure(error, () => location.reload());
    } else if (isUnreachable(error) && cause === "control" && recipe) {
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

  private async mount(signal: AbortSignal): Promise<Mode> {
    const id = modeId();
    const [make, catalog] = await Promise.all([modes[id].view(), this.engine.catalog()]);
    signal.throwIfAborted();
    if (!this.app) {
      this.app = { engine: this.engine, catalog, ...this.host, inTurn: (work) => this.inTurn(work) };
      if (!embedded) acceptDropsAndPastes(this.app);
    }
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
      await (await onDemand()).openExportDialog(app, this.mounted?.mode);
    } catch (error) {
      showFailure(error, () => (error === notLoaded ? location.reload() : this.offerExport(app)));
    }
    this.exporting = false;
  }

  private drawHeader(app: App, current: string): void {
    const tabs = Object.entries(modes).map(([id, { name }]) =>
      follow(h("a", { id: `mode-${id}`, ariaCurrent: id === current ? "page" : null }, name()), () => ({
        mode: id === "compare" ? null : id,
        ...(takesCurrentMaze(id) && this.mounted?.mode.asCurrent?.()),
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
export function start(backend: Backend, host: Host = {}): Promise<void> {
  return new Shell(new Engine(backend), host).update("link");
}
