import { type Changes, go, note, param, params, randomSeed } from "../../address/address.js";
import { minus, type Point } from "../../board/layout.js";
import { EngineError, type Params, type Source } from "../../engine/types.js";
import type { Game } from "../../game/game.js";
import { number, t } from "../../i18n.js";
import { h, setText } from "../../ui/dom.js";
import type { App, Mode } from "../../ui/mode.js";
import { notify, showError } from "../../ui/notice.js";
import { button, figures, iconButton, toggle } from "../../ui/widgets.js";
import { GameScreen } from "./screen.js";
import { hashId, SaveSlot, savedWalks } from "./storage.js";
import { type SavedWalk, samePlace, Walk, WindowGame } from "./walk.js";
import { drawWalk } from "./walk-marks.js";
import { lookingHelp } from "./words.js";

/** In cells beyond the view: a new window is asked for once half of this is walked. */
const reserve = 32;
/** The engine's limit on cells leaves this. */
const widestWindow = 231;
/** Every cell of a window must be a safe integer. */
const farthestPlace = Number.MAX_SAFE_INTEGER - 2 ** 20;
const usualBraid = "0.2";

interface WorldRecipe {
  code: string;
  seed: string;
  braid: number;
}

function placeInAddress(): Point | undefined {
  const text = param("place");
  if (text === undefined) return undefined;
  const [x, y] = (/^\s*([+-]?\d+)\s*,\s*([+-]?\d+)\s*$/.exec(text) ?? []).slice(1).map(Number);
  if (Math.max(Math.abs(x), Math.abs(y)) <= farthestPlace) return [x, y];
  throw new EngineError({
    en: `place “${text}” is no cell of the world: give X,Y in whole numbers up to ±${number(9e15)}`,
    ko: `위치 “${text}”: ±${number(9e15)}까지의 정수 X,Y를 쓰세요`,
    param: "place",
  });
}

const newWalkId = (): string => hashId("walk", randomSeed());

const walksIn = (world: string): Walk[] =>
  savedWalks().flatMap(([id, saved]) => (saved.world === world ? [new Walk(id, saved)] : []));

const walkAt = (world: string, place: Point): Walk | undefined =>
  walksIn(world).find((walk) => samePlace(walk.place, place));

/** The ID of the walk that an address means. The address may be older than the walk's last moves, or someone else's. */
function walkInAddress(world: string, place?: Point): string {
  const [named = "", walks] = [param("walk"), walksIn(world)];
  const isUnused = /^walk-\w{1,7}$/.test(named) && !savedWalks().some(([id]) => id === named);
  if (walks.some(({ id }) => id === named) || (isUnused && place)) return named;
  const own = place ? (walkAt(world, place) ?? walks.find((walk) => walk.hasPassed(place))) : walks[0];
  // Tabs that open one link get the same new walk.
  return own?.id ?? hashId("walk", `${world} ${place ?? [0, 0]}`);
}

/** Play with no edge and no goal. It walks a window of the world, which it swaps for another before the edge shows. */
class Endless extends GameScreen<WindowGame> implements Mode {
  readonly element: HTMLElement;
  private readonly farthest = h("b");
  private readonly distance = h("b");
  private readonly loops = toggle("loops", t("Loops", "순환 길"), (on) => this.switchLoops(on));
  private world?: WorldRecipe;
  protected slot = SaveSlot.ofWalk("");
  private fetching = false;
  private catchingUp = false;

  constructor(app: App) {
    super(app);
    const another = (): Promise<boolean> => this.enter({ seed: randomSeed(), braid: String(this.world?.braid ?? 0) });
    const help = t(
      "This maze never ends. Get as far from your start as you can: the yellow ring is your record, in cells as the crow flies. Drag from the pink dot, or swipe to run to the next fork. Keyboard: arrows or WASD, Shift to run, Backspace to undo.",
      "끝이 없는 미로입니다. 출발점에서 최대한 멀리 가 보세요. 노란 원이 직선 거리로 잰 최고 기록입니다. 분홍 점을 끌거나, 화면을 쓱 밀어 다음 갈림길까지 달리세요. 키보드: 화살표나 WASD, Shift는 달리기, Backspace는 되돌리기.",
    );
    this.element = this.layOut({
      className: "play endless",
      scores: [figures([t("Farthest", "최고 거리"), this.farthest], [t("Now", "지금"), this.distance]), this.remark],
      actions: [iconButton("dice", t("New world", "새 세계"), another, "")],
      panel: [h("div", "settings", this.fog.element, this.loops.element), h("p", "hint", `${help} ${lookingHelp()}`)],
    });
    this.view.decorate = (pen) => this.game && drawWalk(pen, this.game);
    addEventListener("resize", () => this.keepAhead(), { signal: this.listeners.signal });
  }

  async update(signal: AbortSignal): Promise<void> {
    this.save();
    const place = placeInAddress();
    const code = param("world") || (place ? undefined : savedWalks()[0]?.[1].world);
    const world = await this.describe(code ? { world: code } : params(["seed"]), signal);
    await this.takeUp(walkInAddress(world.code, place), Walk.at(world.code, place ?? [0, 0]), signal);
    this.world = world;
    this.loops.input.checked = world.braid > 0;
    scrollTo(0, 0);
    if (place && this.game && !samePlace(this.game.walk.place, place)) this.offerNewWalk(place);
  }

  private offerNewWalk(place: Point): void {
    notify(
      t("Your own walk goes on from where you left it.", "걷던 길을 멈춘 곳에서 이어 갑니다."),
      button(t("Start a new one", "새로 걷기"), () => go({ place: place.join(), walk: newWalkId() })),
    );
  }

  /** Shows a walk as it was last saved. */
  private async takeUp(id: string, otherwise: SavedWalk, signal: AbortSignal, wanted = () => true): Promise<void> {
    const slot = SaveSlot.ofWalk(id);
    const game = await this.gameAround(new Walk(id, slot.read() ?? otherwise), signal);
    if (!wanted()) return;
    this.slot = slot;
    this.show(game);
    note(this.bookmark());
    this.showCounts(game.walk);
  }

  /** Follows another tab, and says whether there is any following to do. */
  protected catchUp(): boolean {
    const walk = this.game?.walk;
    const newer = this.slot.newer();
    if (walk && newer && !this.catchingUp && param("world") === walk.world) {
      this.catchingUp = true;
      const wanted = (): boolean => walk === this.game?.walk && param("world") === walk.world;
      void this.takeUp(walk.id, newer, this.listeners.signal, wanted)
        .finally(() => {
          this.catchingUp = false;
        })
        // The other tab may have gone on meanwhile.
        .then(() => this.catchUp(), showError);
    }
    return newer !== undefined;
  }

  without(refused: string): Changes {
    return refused === "world" ? { world: "", place: null } : { [refused]: null };
  }

  /** Export takes about what is in view. */
  shown(): Source | undefined {
    const [across, down] = this.cellsInView();
    return this.game && this.windowAround(this.game.walk, [Math.ceil(across / 2), Math.ceil(down / 2)])[0];
  }

  bookmark(): Changes {
    return { ...this.shared(), walk: this.slot.id || null };
  }

  protected shared(): Changes {
    return this.game ? { world: this.game.walk.world, place: this.game.walk.place.join() } : {};
  }

  private async describe(recipe: Params, signal: AbortSignal): Promise<WorldRecipe> {
    return (await this.app.engine.ask<WorldRecipe>("world", { params: recipe }, signal)).value;
  }

  /** Goes to a world, and says whether it could. */
  private async enter(recipe: Params, place?: Point): Promise<boolean> {
    try {
      const { code } = await this.describe(recipe, this.listeners.signal);
      go({ world: code, place: place?.join() ?? null, walk: place ? (walkAt(code, place)?.id ?? newWalkId()) : null });
      return true;
    } catch (error) {
      this.loops.input.checked = (this.world?.braid ?? 0) > 0;
      showError(error);
      return false;
    }
  }

  private async switchLoops(on: boolean): Promise<void> {
    const [recipe, walk] = [{ seed: this.world?.seed ?? randomSeed(), braid: on ? usualBraid : "" }, this.game?.walk];
    if (!(await this.enter(recipe, walk?.place)) || !walk?.moves) return;
    notify(
      t(
        "You are in the same place, in a world with other walls and its own score. Continue has your last walk.",
        "자리는 그대로이지만 벽이 다른 세계라 기록을 따로 셉니다. 앞의 걸음은 이어 풀기에 있습니다.",
      ),
    );
  }

  private cellsInView(): Point {
    const [{ clientWidth, clientHeight }, { cellSize }] = [this.view.element, this.view.camera];
    return [clientWidth / cellSize, clientHeight / cellSize];
  }

  /** The camera lets the player stray from the middle, and so sees up to two thirds of its view to one side. */
  private reach(): Point {
    const [across, down] = this.cellsInView().map((cells) =>
      Math.min(Math.ceil(0.67 * cells) + reserve, (widestWindow - 1) / 2),
    );
    return [across, down];
  }

  private windowAround({ world, place }: Walk, reach: Point): [Source, corner: Point] {
    const corner = minus(place, reach);
    return [{ params: { world, at: corner.join(), size: reach.map((cells) => 2 * cells + 1).join("x") } }, corner];
  }

  private async gameAround(walk: Walk, signal: AbortSignal): Promise<WindowGame> {
    const [source, corner] = this.windowAround(walk, this.reach());
    return new WindowGame(await this.app.engine.maze(source, signal), corner, walk);
  }

  private async keepAhead(): Promise<void> {
    const { game, view } = this;
    const needed = minus(this.reach(), [reserve / 2, reserve / 2]);
    if (!game || this.fetching || view.held || game.surrounds(needed)) return;
    this.fetching = true;
    try {
      const next = await this.gameAround(game.walk, this.listeners.signal);
      // Under a finger, the board's numbers must not change.
      if (game !== this.game || view.held || !next.surrounds([0, 0])) return;
      next.recent.push(...game.recent.map((cell) => next.cellOf(game.placeOf(cell))));
      this.game = next;
      view.shift(next, minus(game.corner, next.corner));
    } catch (error) {
      showError(error, () => this.keepAhead());
    } finally {
      this.fetching = false;
    }
  }

  protected act(action: (game: Game) => void): void {
    const { game } = this;
    // A tab that slept may not have heard of another's moves.
    if (!game || this.catchUp()) return;
    const before = game.moves;
    action(game);
    if (game.moves === before) return;
    this.showCounts(game.walk);
    this.view.wake();
    void this.keepAhead();
  }

  private showCounts({ farthest, distance, place, moves }: Walk): void {
    setText(this.farthest, number(farthest));
    setText(this.distance, number(distance));
    setText(this.remark, `${t("Moves", "이동")} ${number(moves)} · ${t("Place", "위치")} ${place.join(", ")}`);
  }

  private save(): boolean {
    const walk = this.game?.walk;
    if (!walk?.unsaved) return false;
    walk.unsaved = false;
    this.slot.save(walk.saved());
    return true;
  }

  protected rest(): void {
    // The address may already have moved on to another world.
    if (this.save() && param("world") === this.game?.walk.world) note(this.bookmark());
    void this.keepAhead();
  }

  protected suspend(): void {
    this.save();
  }
}

export const endlessMode = (app: App): Mode => new Endless(app);
