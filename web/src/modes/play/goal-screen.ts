import { type Changes, linkOf } from "../../address/address.js";
import type { Maze } from "../../engine/types.js";
import { Game, type Progress } from "../../game/game.js";
import { lang, number, t } from "../../i18n.js";
import { type Child, fill, h, prefersReducedMotion, setText } from "../../ui/dom.js";
import type { App, Tag } from "../../ui/mode.js";
import { button, dialogs, iconButton, openDialog, shareButton } from "../../ui/widgets.js";
import { Replay } from "./replay.js";
import { GameScreen, type Parts } from "./screen.js";
import { clock, Stopwatch } from "./stopwatch.js";
import { SaveSlot } from "./storage.js";
import { helpFor, statusOf } from "./words.js";

/** Restart asks before it erases this many moves. */
const longGame = 10;
/** Dozens of such links fit in a browser's storage. */
const longestSavedLink = 100_000;
const usualConfetti = 36;

/** What a kind of game says of a win. */
export interface Card {
  heading: Child[];
  remarks: Child[];
  /** The buttons that lead on. The first takes the focus. */
  onward: HTMLElement[];
  confetti?: number;
}

/** The win that is on the screen, with the records that it beat. It outlasts a change of language. */
let lastWin: { id: string; progress: Progress; beaten: string[] } | undefined;

/** A game with a goal: its clock and counts, saving and restarting it, and its result. */
export abstract class GoalScreen extends GameScreen<Game> {
  abstract readonly element: HTMLElement;
  protected readonly replay = new Replay();
  private readonly watch = new Stopwatch(() => this.showCounts());
  protected readonly time = h("b");
  protected readonly moves = h("b");
  protected readonly carried = h("span", "carried");
  private readonly help = h("p", "hint");
  private readonly result = h("section", { className: "result", hidden: true, role: "status" });
  protected slot = SaveSlot.ofGame("");
  private wins = SaveSlot.ofWin("");
  /** What the address said of this game when it began. */
  protected origin: Changes = {};
  private readonly language = lang();

  constructor(app: App) {
    super(app);
    // A dialog hides the board, so the clock waits.
    dialogs.addEventListener("toggle", () => this.runClock(), { signal: this.listeners.signal });
  }

  /** Saves what a win has earned, and returns the IDs of the records that it beat. */
  protected abstract record(game: Game, milliseconds: number): string[];
  protected abstract card(game: Game, beaten: string[]): Card;
  protected abstract showRemark(game: Game): void;

  protected override layOut({ arena = [], actions, panel, ...parts }: Parts): HTMLElement {
    return super.layOut({
      ...parts,
      arena: [...arena, this.replay.element],
      actions: [
        iconButton("hint", t("Hint", "힌트"), () => this.act((game) => game.hint()), ""),
        iconButton("again", t("Restart", "처음부터"), () => this.askToRestart(), ""),
        ...actions,
      ],
      result: this.result,
      panel: [...panel, this.help],
    });
  }

  tag(): Tag {
    return { name: "maze-board", attributes: { mode: "play", controls: "", ...(this.foggy && { fog: "" }) } };
  }

  /** Puts a maze on the screen as it was saved under an ID, and says whether that is another game than before. */
  protected open(maze: Maze, id: string, origin: Changes): boolean {
    this.suspend();
    const isNew = id !== this.slot.id;
    [this.origin, this.slot, this.wins] = [origin, SaveSlot.ofGame(id), SaveSlot.ofWin(id)];
    if (lastWin?.id !== id) lastWin = undefined;
    this.element.dataset.code = maze.code;
    this.help.textContent = helpFor(maze);
    this.begin(maze);
    if (isNew) scrollTo(0, 0);
    return isNew;
  }

  protected get begun(): boolean {
    return this.game !== undefined && this.game.moves + this.game.hints > 0;
  }

  private begin(maze: Maze): void {
    const [game, inSlot] = [new Game(maze), this.slot.read()];
    const saved = lastWin?.progress ?? inSlot;
    this.wins.read();
    this.watch.stop(saved && game.restore(saved) ? saved.milliseconds : 0);
    this.replay.stop();
    this.result.hidden = true;
    this.element.classList.remove("won");
    this.show(game);
    this.showCounts();
    this.showRemark(game);
    this.runClock();
    if (game.won) this.showResult(game, false);
  }

  /** Looking at a game that has begun is playing it. */
  private runClock(): void {
    const inSight = !document.hidden && !document.querySelector("dialog[open]");
    if (this.begun && !this.game?.won && inSight) this.watch.start();
    else this.watch.stop();
  }

  protected catchUp(): void {
    const [goesOn, progress] = [this.slot.newer(), this.wins.newer()];
    if (this.game && (goesOn || progress)) {
      lastWin = progress && !goesOn ? { id: this.slot.id, progress, beaten: [] } : undefined;
      this.begin(this.game.maze);
    } else this.runClock();
  }

  private askToRestart(): void {
    const moves = this.game?.won ? 0 : (this.game?.moves ?? 0);
    if (moves < longGame) this.restart();
    else this.confirmRestart(moves);
  }

  private confirmRestart(moves: number): void {
    const erase = (): void => {
      dialog.close();
      this.restart();
    };
    const dialog = openDialog(
      t("Start again?", "처음부터 다시 풀까요?"),
      h("p", "", t(`This erases your ${number(moves)} moves.`, `지금까지의 이동 ${number(moves)}번이 지워집니다.`)),
      h(
        "div",
        "fields",
        button(t("Keep playing", "계속 풀기"), () => dialog.close(), "primary"),
        button(t("Erase and restart", "지우고 다시 풀기"), erase),
      ),
    );
  }

  private restart(): void {
    lastWin = undefined;
    this.slot.erase();
    if (this.game) this.begin(this.game.maze);
    this.view.element.focus({ preventScroll: true });
  }

  protected act(action: (game: Game) => void): void {
    const { game } = this;
    if (this.replay.carving) {
      this.replay.stop();
      return;
    }
    if (!game || game.won) return;
    const before = game.moves + game.hints;
    action(game);
    if (game.moves + game.hints === before) return;
    this.runClock();
    if (game.won) this.finish(game);
    this.showCounts();
    this.view.wake();
  }

  private progressOf({ trail, moves, hints, held, explored }: Game): Progress {
    return { trail, moves, hints, milliseconds: this.watch.milliseconds, held: held || undefined, explored };
  }

  private finish(game: Game): void {
    const progress = this.progressOf(game);
    lastWin = { id: this.slot.id, progress, beaten: this.record(game, progress.milliseconds) };
    this.slot.erase();
    this.wins.save(progress);
  }

  private save(): void {
    if (!this.game || !this.begun || this.game.won) return;
    const { search, hash } = new URL(linkOf({ ...this.origin, ...this.chosenFog() }));
    this.slot.save({ ...this.progressOf(this.game), link: hash.length < longestSavedLink ? search + hash : undefined });
  }

  protected suspend(): void {
    this.watch.stop();
    this.save();
  }

  protected rest(): void {
    this.save();
    if (this.game?.won && this.result.hidden) this.showResult(this.game, !prefersReducedMotion());
  }

  protected showCounts(): void {
    setText(this.time, clock(this.watch.milliseconds));
    setText(this.moves, number(this.game?.moves ?? 0));
    fill(this.carried, ...(this.game ? statusOf(this.game) : []).map((part) => h("span", "", part)));
  }

  private showResult(game: Game, animated: boolean): void {
    const { heading, remarks, onward, confetti = usualConfetti } = this.card(game, lastWin?.beaten ?? []);
    const figure = (name: string, ...value: Child[]): HTMLElement =>
      h("div", "", h("dt", "", name), h("dd", "", ...value));
    const fewest = number(game.fewestMoves);
    fill(
      this.result,
      h("header", "", ...heading),
      h(
        "dl",
        "",
        figure(t("Time", "시간"), clock(this.watch.milliseconds, true)),
        figure(
          t("Moves", "이동"),
          `${number(game.moves)} `,
          h("small", "", t(`(best possible ${fewest})`, `(최단 ${fewest})`)),
        ),
        figure(t("Hints", "힌트"), String(game.hints)),
      ),
      ...remarks,
      h(
        "div",
        "row",
        ...onward,
        button(t("Retry", "다시 풀기"), () => this.restart()),
        shareButton(() => this.link()),
      ),
    );
    this.showRemark(game);
    this.result.hidden = false;
    this.result.classList.toggle("animated", animated);
    this.element.classList.add("won");
    scrollTo(0, 0);
    this.replay.celebrate(game, animated ? confetti : 0);
    // A change of language leaves the focus on its button.
    if (document.activeElement?.id !== "lang") onward[0].focus({ preventScroll: true });
  }

  override dispose(): void {
    super.dispose();
    this.replay.stop();
    if (lang() === this.language) lastWin = undefined;
  }
}
