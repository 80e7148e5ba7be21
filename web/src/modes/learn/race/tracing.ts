import { go, param } from "../../../address/address.js";
import { css, palette } from "../../../board/colours.js";
import { distance, type Point } from "../../../board/layout.js";
import type { Reply } from "../../../engine/reply.js";
import type { Source } from "../../../engine/types.js";
import { type Message, number, say, t } from "../../../i18n.js";
import { download, h } from "../../../ui/dom.js";
import { button, field, textBox } from "../../../ui/widgets.js";

export interface Traced {
  problem: Message | null;
  notices: Message[];
  found: Message | null;
  /** Other ends might mend the problem. */
  needsEnds: boolean;
  playable: boolean;
  deadEnds: number;
  loops: number;
  width: number;
}

/** A small picture is drawn this large, so that its route and marks stay sharp. */
const leastSide = 1200;
/** The radius of an end's mark, as a share of the picture's longer side. */
const markSize = 1 / 60;

/** The user's own picture with the route over it. A tap sets one of its ends. */
export class Tracing {
  private readonly canvas = h("canvas", {
    role: "img",
    ariaLabel: t("Your picture, with its route", "길을 표시한 그림"),
  });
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
      this.moving = end;
      this.draw();
    }),
  );
  private readonly ends = h("div", "stack", this.prompt, h("div", "fields movers", ...this.movers));
  private readonly save = this.saveButton();
  readonly element = h(
    "section",
    { className: "panel tracing", hidden: true },
    this.canvas,
    h(
      "div",
      "stack",
      this.facts,
      this.found,
      this.problem,
      this.ends,
      this.save,
      h(
        "details",
        "",
        h("summary", "", t("How it was read", "어떻게 읽었는지 보기")),
        h(
          "div",
          "stack",
          this.notices,
          h(
            "div",
            "fields",
            field(t("Start, in pixels", "출발 픽셀"), this.boxes[0].input),
            field(t("Goal, in pixels", "도착 픽셀"), this.boxes[1].input),
          ),
        ),
      ),
    ),
  );
  private picture?: ImageBitmap;
  private file?: string;
  private route: Point[] = [];
  /** The start and the goal, as far as they are known. */
  private places: (Point | undefined)[] = [];
  /** The end that the next tap sets. */
  private moving = 0;

  constructor() {
    this.canvas.onclick = (event) => this.tap(event);
    for (const { input } of this.boxes) input.placeholder = "x,y";
  }

  async show({ params }: Source, reply: Reply<Traced | null>): Promise<void> {
    const traced = reply.value;
    this.element.hidden = !traced;
    if (!traced) return;
    // These are the pixels that the route was found in. The browser may turn the file itself another way.
    const shown = reply.block<Uint8ClampedArray<ArrayBuffer>>("picture", Uint8ClampedArray);
    this.picture = traced.width ? await createImageBitmap(new ImageData(shown, traced.width)) : undefined;
    const pixels = reply.block("pixels", Int32Array);
    this.route = Array.from({ length: pixels.length / 2 }, (_, i) => [pixels[2 * i], pixels[2 * i + 1]]);
    const given = [params.startpixel, params.goalpixel].map((text) => text?.split(",").map(Number));
    const found = [this.route[0], this.route.at(-1)];
    this.places = given.map((at, end): Point | undefined => (at ? [at[0], at[1]] : found[end]));
    if (this.file !== param("file")) [this.file, this.moving] = [param("file"), 0];
    this.found.textContent = traced.found ? say(traced.found) : "";
    this.ends.hidden = !traced.needsEnds;
    const [deadEnds, loops] = [number(traced.deadEnds), number(traced.loops)];
    this.facts.textContent = traced.problem
      ? ""
      : t(`Solved · dead ends ${deadEnds} · loops ${loops}`, `풀었습니다 · 막다른 길 ${deadEnds} · 순환 ${loops}`);
    this.problem.textContent = traced.problem ? `${say(traced.problem)}.` : "";
    this.notices.textContent = traced.notices.map(say).join(" ");
    this.save.hidden = !traced.found;
    for (const [end, box] of this.boxes.entries()) box.show(this.places[end]?.join() ?? "");
    this.draw();
  }

  private tap({ offsetX, offsetY }: MouseEvent): void {
    if (!this.picture || this.ends.hidden) return;
    const [{ width, height }, { clientWidth, clientHeight }] = [this.picture, this.canvas];
    const within = (share: number, side: number): number => Math.max(0, Math.min(side - 1, Math.floor(share * side)));
    const at: Point = [within(offsetX / clientWidth, width), within(offsetY / clientHeight, height)];
    const other = this.places[1 - this.moving];
    if (other && distance(at, other) < markSize * Math.max(width, height)) {
      this.prompt.textContent = t(
        "The other end is there. Tap somewhere else.",
        "그곳에는 이미 다른 끝이 있습니다. 다른 곳을 누르세요.",
      );
      return;
    }
    [this.places[this.moving], this.moving, this.route] = [at, 1 - this.moving, []];
    const [startpixel, goalpixel] = [0, 1].map((end) => this.places[end]?.join());
    if (startpixel && goalpixel) go({ start: null, goal: null, startpixel, goalpixel, step: null });
    this.draw();
  }

  private saveButton(className = ""): HTMLElement {
    const save = (): void => this.canvas.toBlob((blob) => blob && download("solved.png", blob));
    return button(t("Download with the route", "길을 그린 그림 내려받기"), save, className);
  }

  /** What Export offers for the picture: all that is on the screen, if that has a route. */
  exported(): HTMLElement | undefined {
    if (this.element.hidden || this.save.hidden) return undefined;
    const { width, height, ariaLabel } = this.canvas;
    const copy = h("canvas", { width, height, role: "img", ariaLabel });
    copy.getContext("2d")?.drawImage(this.canvas, 0, 0);
    return h("div", "stack traced", copy, this.saveButton("primary"));
  }

  private draw(): void {
    const { canvas, picture, route, moving } = this;
    const asking = [t("Tap the start.", "출발할 곳을 누르세요."), t("Tap the goal.", "도착할 곳을 누르세요.")];
    const mending = [
      t("If the start is wrong, tap the right place.", "출발이 틀렸으면 맞는 곳을 누르세요."),
      t("If the goal is wrong, tap the right place.", "도착이 틀렸으면 맞는 곳을 누르세요."),
    ];
    this.prompt.textContent = (this.places[moving] ? mending : asking)[moving];
    for (const [end, mover] of this.movers.entries()) mover.ariaPressed = String(end === moving);
    const context = canvas.getContext("2d");
    canvas.hidden = !picture;
    if (!picture || !context) return;
    const longer = Math.max(picture.width, picture.height);
    const zoom = Math.ceil(leastSide / longer);
    Object.assign(canvas, { width: picture.width * zoom, height: picture.height * zoom });
    canvas.style.setProperty("--proportions", String(picture.width / picture.height));
    context.scale(zoom, zoom);
    Object.assign(context, {
      imageSmoothingEnabled: zoom < 4,
      lineCap: "round",
      lineJoin: "round",
    });
    context.drawImage(picture, 0, 0);
    context.translate(0.5, 0.5);
    // A long route runs in narrow corridors.
    const width = longer / Math.max(160, 24 * (route.length / longer));
    for (const point of route) context.lineTo(...point);
    Object.assign(context, { strokeStyle: css(palette.walkLine), lineWidth: width });
    context.stroke();
    this.places.forEach((point, end) => {
      if (!point) return;
      context.beginPath();
      context.arc(...point, markSize * longer, 0, 2 * Math.PI);
      Object.assign(context, {
        fillStyle: css(end ? palette.head : palette.start),
        strokeStyle: css(palette.background),
        lineWidth: longer / 300,
      });
      context.fill();
      context.stroke();
    });
  }
}
