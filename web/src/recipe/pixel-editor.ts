import { css, palette } from "../board/colours.js";
import { t } from "../i18n.js";
import { h } from "../ui/dom.js";
import { type Bitmap, filledIn } from "./bitmap.js";

const arrows: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A grid of pixels to paint by pointer or by keyboard. */
export class PixelEditor {
  readonly canvas = h("canvas", { className: "pixel-editor", tabIndex: 0, role: "application" });
  /** The pixels that the brush has set, which lie over whatever picture is under them. */
  private readonly painted = new Map<number, number>();
  private inverted = false;
  /** The picture with all that was done to it. */
  bitmap: Bitmap;
  private cursor: [number, number] = [0, 0];

  constructor(
    private picture: Bitmap,
    private readonly erasing: () => boolean,
    private readonly filling: () => boolean,
  ) {
    this.bitmap = picture;
    const { canvas } = this;
    canvas.ariaLabel = t(
      "Outline. Arrow keys move the brush, and Space paints.",
      "윤곽. 화살표 키로 붓을 옮기고 스페이스로 칠합니다.",
    );
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.cursor = this.pixelAt(event);
      this.stroke(this.cursor);
    };
    canvas.onpointermove = (event) => canvas.hasPointerCapture(event.pointerId) && this.stroke(this.pixelAt(event));
    canvas.onfocus = canvas.onblur = () => this.draw();
    canvas.onkeydown = (event) => {
      const [move, { width, height }] = [arrows[event.key], this.bitmap];
      if (!move && event.key !== " ") return;
      event.preventDefault();
      if (move)
        this.cursor = [(this.cursor[0] + move[0] + width) % width, (this.cursor[1] + move[1] + height) % height];
      if (!move || event.shiftKey) this.stroke(this.cursor);
      this.draw();
    };
    this.draw();
  }

  /** Starts afresh. */
  set(picture: Bitmap): void {
    this.painted.clear();
    this.inverted = false;
    this.underlay(picture);
  }

  /** Changes the picture, or works it out anew, and keeps what was painted over it. */
  underlay(picture = this.picture): void {
    const withPaint = ({ on }: Bitmap): Bitmap => ({ ...picture, on: on.map((bit, i) => this.painted.get(i) ?? bit) });
    // The brush can close an outline, and the eraser can make a hole in its filling.
    const { on } = withPaint(this.filling() ? filledIn(withPaint(picture)) : picture);
    [this.picture, this.bitmap] = [picture, { ...picture, on: on.map((bit) => bit ^ Number(this.inverted)) }];
    this.draw();
  }

  invert(): void {
    this.inverted = !this.inverted;
    this.underlay();
  }

  private pixelAt({ clientX, clientY }: PointerEvent): [number, number] {
    const box = this.canvas.getBoundingClientRect();
    const { width, height } = this.bitmap;
    return [Math.floor(((clientX - box.x) / box.width) * width), Math.floor(((clientY - box.y) / box.height) * height)];
  }

  /** The brush is three pixels wide, since a maze needs room to branch. */
  private stroke(to: [number, number]): void {
    const [[x0, y0], { width, height }] = [this.cursor, this.bitmap];
    const length = Math.max(Math.abs(to[0] - x0), Math.abs(to[1] - y0), 1);
    for (let i = 0; i < 9 * (length + 1); i++) {
      const share = Math.floor(i / 9) / length;
      const x = Math.round(x0 + (to[0] - x0) * share) + (i % 3) - 1;
      const y = Math.round(y0 + (to[1] - y0) * share) + (Math.floor(i / 3) % 3) - 1;
      if (x >= 0 && y >= 0 && x < width && y < height)
        this.painted.set(y * width + x, Number(this.erasing() === this.inverted));
    }
    this.cursor = to;
    this.underlay();
  }

  private draw(): void {
    const [{ width, height, on }, { canvas }] = [this.bitmap, this];
    const size = Math.max(2, Math.floor(720 / Math.max(width, height)));
    Object.assign(canvas, { width: width * size, height: height * size });
    canvas.style.setProperty("--proportions", String(width / height));
    const context = canvas.getContext("2d");
    if (!context) return;
    on.forEach((bit, i) => {
      context.fillStyle = css(bit ? palette.floor : palette.rock);
      context.fillRect((i % width) * size, Math.floor(i / width) * size, size - 1, size - 1);
    });
    context.strokeStyle = css(palette.head);
    context.lineWidth = 3;
    if (canvas.matches(":focus-visible"))
      context.strokeRect((this.cursor[0] - 1) * size, (this.cursor[1] - 1) * size, 3 * size, 3 * size);
  }
}
