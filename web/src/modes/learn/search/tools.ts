import { note, param } from "../../../address/address.js";
import { palette } from "../../../board/colours.js";
import { centre, distance, type Point } from "../../../board/layout.js";
import type { Pen } from "../../../board/pen.js";
import { markPlace } from "../../../board/replay/search-scene.js";
import type { BoardView } from "../../../board/view.js";
import { t } from "../../../i18n.js";
import { h } from "../../../ui/dom.js";
import { button } from "../../../ui/widgets.js";
import { cellNear, followStrokes, pressKey, Stroke } from "../gestures.js";
import type { Terrain } from "./terrain.js";

interface Owner {
  terrain?: Terrain;
  /** The terrain may have changed. A stroke or a key press ends with done. */
  edited(done: boolean): void;
  guess(cell: number): void;
  toolChosen(): void;
}

/** What a finger or a key does on the lesson's board: paint mud, change walls, or guess. */
export class Tools {
  readonly buttons = Object.entries({
    mud: t("Mud", "진흙"),
    walls: t("Walls", "벽"),
    guess: t("Which cell is next?", "다음 칸 맞히기"),
  }).map(([value, label]) =>
    Object.assign(
      button(label, () => {
        note({ "lesson.tool": value === "mud" ? null : value });
        this.owner.toolChosen();
      }),
      { value },
    ),
  );
  private readonly howTo = h("span");
  readonly help: HTMLElement;
  private cursor = -1;

  constructor(
    private readonly view: BoardView,
    private readonly owner: Owner,
  ) {
    const keys = t(
      "On the board, arrows move the cursor, Enter uses the tool, Shift with an arrow changes a wall, and S and G place the ends.",
      "판에서는 방향키로 커서를 옮기고, Enter로 도구를 쓰고, Shift와 방향키로 벽을 바꾸고, S와 G로 출발과 도착을 놓습니다.",
    );
    this.help = h("p", "hint", this.howTo, " ", h("span", "keys", keys));
    const { element } = view;
    Object.assign(element, { tabIndex: 0, role: "application", ariaLabel: `${t("Maze", "미로")}. ${keys}` });
    // A click leaves the arrows to the player, for a presenter's remote control.
    element.onmousedown = (event) => event.preventDefault();
    element.onfocus = element.onblur = () => owner.edited(false);
    element.onkeydown = (event) => this.press(event);
    followStrokes(view, {
      begin: (point) => {
        const { terrain } = owner;
        if (terrain && this.guessing) owner.guess(cellNear(terrain.draft, point));
        else if (terrain) return this.strokeFrom(point, terrain);
        return undefined;
      },
      moved: () => owner.edited(false),
      ended: () => owner.edited(true),
    });
  }

  private strokeFrom(point: Point, terrain: Terrain): Stroke {
    const { draft } = terrain;
    // An end's mark lies near a wall, which a grip on it must not change.
    const end = [draft.start, ...draft.goals].find((cell) => distance(markPlace(draft.layout, cell), point) < 0.24);
    if (end !== undefined) return new Stroke(draft, centre(draft.layout, end), terrain.brush());
    return new Stroke(draft, point, this.tool === "mud" ? terrain.brush() : undefined);
  }

  private get tool(): "mud" | "walls" | "guess" {
    const tool = param("lesson.tool");
    return tool === "walls" || tool === "guess" ? tool : "mud";
  }

  get guessing(): boolean {
    return this.tool === "guess";
  }

  refresh(): void {
    for (const each of this.buttons) each.ariaPressed = String(each.value === this.tool);
    const ends = t("Drag the dot and the star to move them.", "점과 별은 끌어서 옮깁니다.");
    this.howTo.textContent = {
      mud: `${t("Tap or drag to paint mud, or to clean it away.", "누르거나 끌어서 진흙을 칠하고 지웁니다.")} ${ends}`,
      walls: `${t("Tap a wall's place to open or close it.", "벽 자리를 누르면 열리거나 닫힙니다.")} ${ends}`,
      guess: t(
        "The search waits before each cell. Tap your guess, or step on to see the answer.",
        "칸을 고르기 전마다 탐색이 멈춥니다. 답이라고 생각하는 칸을 누르거나, 한 단계 넘겨 답을 보세요.",
      ),
    }[this.tool];
  }

  drawCursor(pen: Pen): void {
    if (!this.owner.terrain || document.activeElement !== this.view.element) return;
    pen.context.beginPath();
    pen.context.arc(...centre(pen.layout, this.cursorOn(this.owner.terrain)), 0.45, 0, 2 * Math.PI);
    pen.stroke(palette.walkLine, 0.08);
  }

  private cursorOn({ draft }: Terrain): number {
    return draft.neighbours(this.cursor).length ? this.cursor : draft.start;
  }

  private press(event: KeyboardEvent): void {
    const { terrain } = this.owner;
    if (!terrain || event.ctrlKey || event.metaKey || event.altKey) return;
    const [at, usesTool] = [this.cursorOn(terrain), event.key === "Enter" || event.key === " "];
    const cursor = usesTool ? at : pressKey(terrain.draft, at, event);
    if (cursor === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    this.cursor = cursor;
    if (usesTool && this.guessing) this.owner.guess(at);
    else if (usesTool && this.tool === "mud") terrain.brush()(at);
    this.owner.edited(true);
  }
}
