import { go, param } from "../../../address/address.js";
import { distance, type Point } from "../../../board/layout.js";
import { number, say, t } from "../../../i18n.js";
import { markSize, type Traced, TracedView } from "../../../recipe/traced.js";
import { fill, h } from "../../../ui/dom.js";
import { button, field, select, textBox } from "../../../ui/widgets.js";

/** The user's own picture with the route over it. A tap sets one of its ends. */
export class Tracing {
  readonly element = h("section", { className: "panel tracing", hidden: true });
  private readonly view = new TracedView();
  private readonly facts = h("p", "summary");
  private readonly found = h("p");
  private readonly problem = h("p", { className: "problem", role: "alert" });
  private readonly prompt = h("p", { role: "status" });
  private readonly notices = h("p", "hint");
  private readonly boxes = ["start", "goal"].map((end) =>
    textBox({ name: `${end}pixel` }, (text) => go({ [end]: null, [`${end}pixel`]: text || null, step: null })),
  );
  private readonly movers = [t("Move the start", "출발 옮기기"), t("Move the goal", "도착 옮기기")].map((label, end) =>
    button(label, () => {
      this.goalFollows = false;
      this.askFor(end);
    }),
  );
  private readonly ends = h("div", "stack", this.prompt, h("div", "fields", ...this.movers));
  private readonly wall = select(
    "wall",
    [
      ["", t("Automatic", "자동")],
      ["dark", t("dark", "어두운 쪽 (dark)")],
      ["light", t("light", "밝은 쪽 (light)")],
    ],
    (wall) => go({ wall: wall || null, step: null }),
  );
  private readonly wallField = field(t("Wall", "벽 표시"), this.wall);
  private traced?: Traced;
  private file?: string;
  /** The end that the next tap sets. */
  private moving = 0;
  /** Until one is chosen, the goal follows the start. */
  private goalFollows = true;

  private layOut(): void {
    const [start, goal] = this.boxes.map(({ input }) => Object.assign(input, { placeholder: "x,y" }));
    const pixels = h(
      "div",
      "fields",
      field(t("Start, in pixels", "출발 픽셀"), start),
      field(t("Goal, in pixels", "도착 픽셀"), goal),
    );
    const details = h(
      "details",
      "",
      h("summary", "", t("How it was read", "어떻게 읽었는지 보기")),
      h("div", "stack", this.notices, pixels),
    );
    const { canvas, save } = this.view;
    canvas.onclick = (event) => this.tap(event);
    fill(
      this.element,
      canvas,
      h("div", "stack", this.facts, this.found, this.problem, this.ends, this.wallField, save, details),
    );
  }

  show(traced?: Traced): void {
    [this.traced, this.element.hidden] = [traced, !traced];
    if (!traced) return;
    if (!this.element.hasChildNodes()) this.layOut();
    const [deadEnds, loops] = [number(traced.deadEnds), number(traced.loops)];
    this.facts.textContent = traced.problem
      ? ""
      : t(`Solved · dead ends ${deadEnds} · loops ${loops}`, `풀었습니다 · 막다른 길 ${deadEnds} · 순환 ${loops}`);
    this.found.textContent = traced.found ? say(traced.found) : "";
    this.problem.textContent = traced.problem ? `${say(traced.problem)}.` : "";
    this.notices.textContent = traced.notices.map(say).join(" ");
    this.ends.hidden = !traced.needsEnds;
    this.wall.value = param("wall") ?? "";
    this.wallField.hidden = !traced.problem && !param("wall");
    for (const [end, box] of this.boxes.entries()) box.show(traced.ends[end]?.join() ?? "");
    this.view.show(traced);
    if (this.file !== param("file")) [this.file, this.moving, this.goalFollows] = [param("file"), 0, true];
    this.askFor(this.moving);
  }

  private askFor(end: number): void {
    const asking = [t("Tap the start.", "출발할 곳을 누르세요."), t("Tap the goal.", "도착할 곳을 누르세요.")];
    const mending = [
      t("If the start is wrong, tap the right place.", "출발이 틀렸으면 맞는 곳을 누르세요."),
      t("If the goal is wrong, tap the right place.", "도착이 틀렸으면 맞는 곳을 누르세요."),
    ];
    this.moving = end;
    this.prompt.textContent = (this.traced?.ends[end] ? mending : asking)[end];
    for (const [each, mover] of this.movers.entries()) mover.ariaPressed = String(each === end);
  }

  private tap({ offsetX, offsetY }: MouseEvent): void {
    const { traced, moving } = this;
    if (!traced?.picture || !traced.needsEnds) return;
    const [{ width, height }, { clientWidth, clientHeight }] = [traced.picture, this.view.canvas];
    const within = (share: number, side: number): number => Math.max(0, Math.min(side - 1, Math.floor(share * side)));
    const at: Point = [within(offsetX / clientWidth, width), within(offsetY / clientHeight, height)];
    const other = traced.ends[1 - moving];
    if (other && distance(at, other) < markSize * Math.max(width, height)) {
      this.prompt.textContent = t(
        "The start and the goal must be in different places. Tap somewhere else.",
        "출발과 도착은 서로 다른 곳이어야 합니다. 다른 곳을 누르세요.",
      );
      return;
    }
    [traced.ends[moving], traced.route] = [at, []];
    this.view.show(traced);
    if (!other) this.askFor(1 - moving);
    else this.askFor(this.goalFollows ? 1 : moving);
    const [startpixel, goalpixel] = [0, 1].map((end) => traced.ends[end]?.join());
    if (startpixel && goalpixel) go({ start: null, goal: null, startpixel, goalpixel, step: null });
  }
}
