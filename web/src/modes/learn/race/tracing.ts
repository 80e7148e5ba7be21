import { go } from "../../../address/address.js";
import { css, palette } from "../../../board/colours.js";
import type { Point } from "../../../board/layout.js";
import type { Reply } from "../../../engine/reply.js";
import type { Source } from "../../../engine/types.js";
import { type Message, number, say, t } from "../../../i18n.js";
import { download, h } from "../../../ui/dom.js";
import { button, field, textBox } from "../../../ui/widgets.js";

export interface Traced {
  problem: Message | null;
  notices: Message[];
  playable: boolean;
  deadEnds: number;
  loops: number;
  width: number;
}

/** A small picture is drawn this large, so that its route and marks stay sharp. */
const leastSide = 1200;

/** The user's own picture with the route over it. Two taps set its ends. */
export class Tracing {
  private readonly canvas = h("canvas", {
    role: "img",
    ariaLabel: t("Your picture, with its route", "길을 표시한 그림"),
  });
  private readonly facts = h("p", "summary");
  private readonly problem = h("p", { className: "problem", role: "alert" });
  private readonly prompt = h("p", { role: "status" });
  private readonly notices = h("p", "hint");
  private readonly boxes = ["start", "goal"].map((end) =>
    textBox({ name: `${end}pixel` }, (text) => go({ [end]: null, [`${end}pixel`]: text || null, step: null })),
  );
  private readonly save = button(t("Download with the route", "길을 그린 그림 내려받기"), () =>
    this.canvas.toBlob((blob) => blob && download("solved.png", blob)),
  );
  readonly element = h(
    "section",
    { className: "panel tracing", hidden: true },
    this.canvas,
    h(
      "div",
      "stack",
      this.facts,
      this.problem,
      this.prompt,
      h(
        "div",
        "fields",
        field(t("Start, in pixels", "출발 픽셀"), this.boxes[0].input),
        field(t("Goal, in pixels", "도착 픽셀"), this.boxes[1].input),
      ),
      this.save,
      this.notices,
    ),
  );
  private picture?: ImageBitmap;
  private route: Point[] = [];
  /** The first of two taps. */
  private tapped?: Point;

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
    this.tapped = undefined;
    const [deadEnds, loops] = [number(traced.deadEnds), number(traced.loops)];
    this.facts.textContent = traced.problem
      ? ""
      : t(`Solved · dead ends ${deadEnds} · loops ${loops}`, `풀었습니다 · 막다른 길 ${deadEnds} · 순환 ${loops}`);
    this.problem.textContent = traced.problem ? `${say(traced.problem)}.` : "";
    this.notices.textContent = traced.notices.map(say).join(" ");
    this.save.hidden = this.route.length === 0;
    this.boxes[0].show(params.startpixel ?? this.route[0]?.join() ?? "");
    this.boxes[1].show(params.goalpixel ?? this.route.at(-1)?.join() ?? "");
    this.draw();
  }

  private tap({ offsetX, offsetY }: MouseEvent): void {
    if (!this.picture) return;
    const [{ width, height }, { clientWidth, clientHeight }] = [this.picture, this.canvas];
    const within = (share: number, side: number): number => Math.max(0, Math.min(side - 1, Math.floor(share * side)));
    const at: Point = [within(offsetX / clientWidth, width), within(offsetY / clientHeight, height)];
    if (this.tapped) go({ start: null, goal: null, startpixel: this.tapped.join(), goalpixel: at.join(), step: null });
    else {
      this.tapped = at;
      this.draw();
    }
  }

  private draw(): void {
    const { canvas, picture, tapped } = this;
    const first = this.route.length
      ? t("Other ends? Tap the start, then the goal.", "위치가 다르면 출발과 도착을 차례로 누르세요.")
      : t("Tap the start, then the goal.", "출발과 도착을 차례로 누르세요.");
    this.prompt.textContent = tapped ? t("Now tap the goal.", "이제 도착을 누르세요.") : first;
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
    const route = tapped ? [] : this.route;
    // A long route runs in narrow corridors.
    const width = longer / Math.max(160, 24 * (route.length / longer));
    for (const point of route) context.lineTo(...point);
    Object.assign(context, { strokeStyle: css(palette.walkLine), lineWidth: width });
    context.stroke();
    [tapped ?? route[0], route.at(-1)].forEach((point, end) => {
      if (!point) return;
      context.beginPath();
      context.arc(...point, longer / 60, 0, 2 * Math.PI);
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
