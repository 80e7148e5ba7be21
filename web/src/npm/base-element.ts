import { longNames } from "../engine/shared.js";
import { EngineError, type Params } from "../engine/types.js";
import { chooseLang, lang } from "../i18n.js";
import { h, prefersReducedMotion } from "../ui/dom.js";
import { isSpeed, Player } from "../ui/player.js";
import { ColourWatcher } from "./colours.js";
import type { Exhibit } from "./exhibits.js";

/** The engine's name for each attribute of the maze. */
const paramNames = new Map([
  ["code", "code"],
  ...Object.entries(longNames).map(([name, longName]): [string, string] => [longName, name]),
]);

/** @internal */
export const commonAttributes: string[] = [...paramNames.keys(), "controls", "paused", "speed"];

/** What `<maze-board>` and `<maze-compare>` have in common: loading, playing, colours and language. */
export abstract class MazeElement extends HTMLElement {
  /** @internal */
  private readonly root = this.attachShadow({ mode: "open" });
  /** @internal */
  private readonly colours = new ColourWatcher(this.root);
  /** @internal */
  private work = new AbortController();
  /** @internal */
  private exhibit?: Exhibit;
  /** @internal */
  private player?: Player;
  /** @internal The calls that wait for the maze. It is undefined while none loads. */
  private orders?: ((player: Player) => void)[] = [];
  /** @internal It starts the animation when the element first comes into sight, as on a later slide. */
  private sight?: IntersectionObserver;
  /** @internal A script has asked it to play or to step. */
  protected isDriven = false;
  /** @internal */
  protected abstract readonly styles: string;

  /** @internal Returns what to show, and the detail of the event "load". */
  protected abstract load(signal: AbortSignal): Promise<[Exhibit, object]>;

  connectedCallback(): void {
    // A property that was set before the element was defined hides the one here.
    for (const name of ["speed", "maze"].filter((each) => Object.hasOwn(this, each))) {
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.refresh();
  }

  disconnectedCallback(): void {
    this.work.abort();
  }

  attributeChangedCallback(): void;
  /** @internal */
  attributeChangedCallback(name?: string): void;
  attributeChangedCallback(name?: string): void {
    const { player, exhibit } = this;
    if (player && name === "paused") player[this.hasAttribute(name) ? "pause" : "play"]();
    else if (player && exhibit && name === "controls") this.arrange(exhibit);
    else if (player && name === "speed" && isSpeed(this.speed)) player.setSpeed(this.speed);
    else this.refresh();
  }

  /** Starts the animation or the game again. */
  restart(): void {
    this.refresh();
  }

  /** Plays on, or from the end plays again. Like pause and step, it can be called before the maze has loaded. */
  play(): void {
    this.order((player) => player.play());
  }

  pause(): void {
    this.order((player) => player.pause());
  }

  /** Pauses, and goes so many steps on, or if negative back. */
  step(count = 1): void {
    if (!Number.isInteger(count)) throw new RangeError(`step takes a whole number, not ${count}`);
    this.order((player) => player.step(count));
  }

  get playing(): boolean {
    return this.player?.playing ?? false;
  }

  /** A factor above 0 and up to 100, as in the attribute. */
  get speed(): number {
    return Number(this.getAttribute("speed") ?? 1);
  }

  set speed(factor: number) {
    this.setAttribute("speed", String(factor));
  }

  /** @internal */
  private order(work: (player: Player) => void): void {
    this.isDriven = true;
    if (!this.player && !this.hasAttribute("mode")) this.refresh();
    if (this.player) work(this.player);
    else this.orders?.push(work);
  }

  /** @internal */
  protected refresh(): void {
    this.work.abort();
    if (!this.isConnected) return;
    this.work = new AbortController();
    [this.exhibit, this.player, this.orders] = [undefined, undefined, this.orders ?? []];
    const { signal } = this.work;
    // Attributes that are set together make one maze.
    queueMicrotask(() => signal.aborted || this.show(signal).catch((error) => signal.aborted || this.fail(error)));
  }

  /** @internal */
  protected recipe(): Params {
    const given = [...paramNames].filter(([attribute]) => this.hasAttribute(attribute));
    const params = Object.fromEntries(given.map(([attribute, name]) => [name, this.getAttribute(attribute) ?? ""]));
    if (params.size && !/[x×]/i.test(params.size)) params.size += `x${params.size}`;
    // As in HTML, a switch is on by being there.
    if (params.cave === "") params.cave = "1";
    return params;
  }

  /** @internal */
  private async show(signal: AbortSignal): Promise<void> {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(this.styles);
    this.root.adoptedStyleSheets = [sheet];
    if (!isSpeed(this.speed)) {
      const given = this.getAttribute("speed");
      throw new EngineError({
        en: `speed “${given}” is not allowed: give a factor above 0 and up to 100, such as 2`,
        ko: `speed “${given}”: 2처럼 0보다 크고 100 이하인 배수를 쓰세요`,
      });
    }
    const [exhibit, detail] = await this.load(signal);
    signal.throwIfAborted();
    const orders = this.orders ?? [];
    [this.exhibit, this.orders] = [exhibit, undefined];
    this.player = exhibit.track && this.playerOf(exhibit.track, signal);
    this.arrange(exhibit);
    this.colours.apply();
    const { player } = this;
    if (player && orders.length === 0 && !this.hasAttribute("paused")) this.playWhenSeen(player);
    this.emit("load", detail);
    for (const order of orders) if (player && !signal.aborted) order(player);
  }

  /** @internal */
  private playerOf(track: NonNullable<Exhibit["track"]>, signal: AbortSignal): Player {
    let last: { step: string; ended: boolean } | undefined;
    const draw = (): void => {
      this.chooseLanguage();
      track.draw();
      const [before, detail] = [last, track.detail()];
      last = { step: JSON.stringify(detail), ended: track.progress() >= 1 };
      const [stepped, finished] = [before?.step !== last.step, before && !before.ended && last.ended];
      // A listener may call the player, which must first end what it is doing.
      queueMicrotask(() => {
        if (stepped) this.emit("step", detail);
        if (finished) this.emit("finish", {});
      });
    };
    const player = new Player(
      {
        progress: () => track.progress(),
        seek: (progress) => track.seek(progress),
        advance: (seconds) => track.advance(seconds),
        step: (count) => track.step(count),
        draw,
        rest: () => this.sight?.disconnect(),
      },
      (speed) => this.setAttribute("speed", speed),
    );
    player.setSpeed(this.speed);
    player.cue(false);
    signal.addEventListener("abort", () => {
      player.hold();
      this.sight?.disconnect();
    });
    return player;
  }

  /** @internal */
  private playWhenSeen(player: Player): void {
    const start = (): void => (prefersReducedMotion() ? player.skip() : player.play());
    this.sight = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.intersectionRatio > 0) && start(),
      {
        threshold: [0.001, 0.1],
      },
    );
    this.sight.observe(this);
  }

  /** @internal What is there already stays, and keeps the focus. */
  private arrange({ content, controls }: Exhibit): void {
    const extras = this.hasAttribute("controls") ? [controls, this.player?.element] : [];
    const wanted = [content, this.colours.element, ...extras].filter((each) => each !== undefined);
    for (const child of [...this.root.children]) if (!wanted.some((each) => each === child)) child.remove();
    if (content.parentNode !== this.root) this.root.prepend(content);
    this.root.append(...wanted.filter((each) => each.parentNode !== this.root));
  }

  /** @internal Each element has a language of its own, so this comes before any text is made. */
  protected chooseLanguage(): void {
    chooseLang([this.closest("[lang]")?.getAttribute("lang"), ...navigator.languages]);
  }

  /** @internal */
  private fail(error: unknown): void {
    this.chooseLanguage();
    this.orders = undefined;
    const message = error instanceof EngineError ? error.text[lang()] : String(error);
    this.root.replaceChildren(h("p", { role: "alert" }, message));
    this.emit("error", { message });
  }

  /** @internal */
  protected emit(type: "load" | "step" | "finish" | "error", detail: object): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: type === "finish" }));
  }
}
