import { themeEvent } from "./theme.js";

/** Stacked canvases that fill an element, with exactly one pixel for each of the device's. */
export class Surface {
  readonly element = document.createElement("div");
  readonly layers: CanvasRenderingContext2D[] = [];
  width = 0;
  height = 0;
  private readonly observer: ResizeObserver;

  constructor(layers: number, resized: () => void) {
    this.element.className = "board";
    this.element.role = "img";
    this.element.style.position = "relative";
    for (let i = 0; i < layers; i++) {
      const canvas = this.element.appendChild(document.createElement("canvas"));
      Object.assign(canvas.style, { position: "absolute", inset: "0", width: "100%", height: "100%" });
      const context = canvas.getContext("2d");
      if (context) this.layers.push(context);
    }
    this.element.addEventListener(themeEvent, resized);
    this.observer = new ResizeObserver(([entry]) => {
      const exact = entry.devicePixelContentBoxSize?.[0];
      // Safari lacks the exact size, and emulated devices report it wrongly.
      const snap = (css: number, device = 0): number =>
        Math.abs(device - css * devicePixelRatio) <= 1.5 ? device : Math.round(css * devicePixelRatio);
      this.width = snap(entry.contentRect.width, exact?.inlineSize);
      this.height = snap(entry.contentRect.height, exact?.blockSize);
      for (const { canvas } of this.layers) Object.assign(canvas, { width: this.width, height: this.height });
      resized();
    });
    try {
      this.observer.observe(this.element, { box: "device-pixel-content-box" });
    } catch {
      this.observer.observe(this.element);
    }
  }

  get visible(): boolean {
    return this.width > 4 && this.height > 4;
  }
}
