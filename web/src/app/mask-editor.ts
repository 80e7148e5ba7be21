import { css, palette } from "../board/colours.js";
import { t } from "../i18n.js";
import {
  type Bitmap,
  blankBitmap,
  decodeBitmap,
  encodeBitmap,
  imageShades,
  type Shades,
  wordShades,
} from "./bitmap.js";
import { h } from "./dom.js";
import { button, field, fileButton, openDialog, toggle } from "./widgets.js";

const arrows: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A grid of pixels to paint by pointer or by keyboard. */
class Easel {
  readonly canvas = h("canvas", { className: "easel", tabIndex: 0, role: "application" });
  private cursor: [number, number] = [0, 0];

  constructor(
    public bitmap: Bitmap,
    private readonly erasing: () => boolean,
  ) {
    const { canvas } = this;
    canvas.ariaLabel = t(
      "Mask. Arrow keys move the brush, and Space paints.",
      "마스크. 화살표 키로 붓을 옮기고 스페이스로 칠합니다.",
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

  set(bitmap: Bitmap): void {
    this.bitmap = bitmap;
    this.draw();
  }

  private pixelAt({ clientX, clientY }: PointerEvent): [number, number] {
    const box = this.canvas.getBoundingClientRect();
    const { width, height } = this.bitmap;
    return [Math.floor(((clientX - box.x) / box.width) * width), Math.floor(((clientY - box.y) / box.height) * height)];
  }

  /** The brush is three pixels wide, since a maze needs room to branch. */
  private stroke(to: [number, number]): void {
    const [[x0, y0], { width, height, on }] = [this.cursor, this.bitmap];
    const length = Math.max(Math.abs(to[0] - x0), Math.abs(to[1] - y0), 1);
    for (let i = 0; i < 9 * (length + 1); i++) {
      const share = Math.floor(i / 9) / length;
      const x = Math.round(x0 + (to[0] - x0) * share) + (i % 3) - 1;
      const y = Math.round(y0 + (to[1] - y0) * share) + (Math.floor(i / 3) % 3) - 1;
      if (x >= 0 && y >= 0 && x < width && y < height) on[y * width + x] = this.erasing() ? 0 : 1;
    }
    this.cursor = to;
    this.draw();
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

/** Lets the user paint a mask, or make one from a word or an image. */
export function openMaskEditor(current: string, use: (mask: string, across: number) => void): void {
  const eraser = toggle("erase", t("Eraser", "지우개"));
  const easel = new Easel(decodeBitmap(current) ?? blankBitmap(24, 32), () => eraser.input.checked);
  const problem = h("p", { className: "problem", role: "alert" });
  const threshold = h("input", {
    type: "range",
    name: "threshold",
    min: "0",
    max: "254",
    value: "127",
    disabled: true,
  });
  const cut = (shades: Shades): void => {
    threshold.disabled = false;
    threshold.oninput = () => cut(shades);
    problem.textContent = "";
    easel.set({ ...shades, on: shades.on.map((shade) => (shade > threshold.valueAsNumber ? 1 : 0)) });
  };
  const load = async (file?: File): Promise<void> => {
    try {
      if (file) cut(await imageShades(file));
    } catch {
      problem.textContent = t(
        "That is not an image that this browser can open. Try a PNG or a JPEG.",
        "이 브라우저에서 열 수 없는 그림입니다. PNG나 JPEG를 써 보세요.",
      );
    }
  };
  const word = h("input", {
    name: "word",
    maxLength: 16,
    oninput: () => word.value.trim() && cut(wordShades(word.value.trim())),
  });
  const file = fileButton("image", t("Choose an image…", "그림 고르기…"), "image/*", load);
  const finish = (): void => {
    if (easel.bitmap.on.includes(1)) {
      dialog.close();
      use(encodeBitmap(easel.bitmap), easel.bitmap.width);
    } else
      problem.textContent = t(
        "The mask is empty. Paint where the maze should be.",
        "마스크가 비어 있습니다. 미로가 들어갈 자리를 칠하세요.",
      );
  };
  const dialog = openDialog(
    t("Make a mask", "마스크 만들기"),
    h(
      "p",
      "hint",
      t(
        "The maze fills the light part. Paint it, type a word, or drop an image here.",
        "밝은 부분에 미로가 들어갑니다. 직접 칠하거나, 글자를 쓰거나, 그림을 끌어다 놓으세요.",
      ),
    ),
    easel.canvas,
    h(
      "div",
      "row",
      eraser.element,
      button(t("Invert", "반전"), () => easel.set({ ...easel.bitmap, on: easel.bitmap.on.map((bit) => 1 - bit) })),
      button(t("Clear", "모두 지우기"), () => easel.set(blankBitmap(24, 32))),
    ),
    h("div", "fields", field(t("Word", "글자"), word), field(t("Threshold", "기준 밝기"), threshold), file),
    problem,
    button(t("Use this mask", "이 마스크 쓰기"), finish, "primary"),
  );
  dialog.ondrop = (event) => {
    event.preventDefault();
    event.stopPropagation();
    void load(event.dataTransfer?.files[0]);
  };
}
