// A picture that was opened as a maze, with the route that the engine found in it.
import { css, palette } from "../board/colours.js";
import type { Point } from "../board/layout.js";
import type { Engine } from "../engine/engine.js";
import type { Source } from "../engine/types.js";
import { type Message, t } from "../i18n.js";
import { download, h } from "../ui/dom.js";
import { button } from "../ui/widgets.js";

/** See picture.go in cmd/internal/api/files. */
interface Reading {
  problem: Message | null;
  notices: Message[];
  found: Message | null;
  needsEnds: boolean;
  playable: boolean;
  deadEnds: number;
  loops: number;
  width: number;
}

export interface Traced extends Reading {
  picture?: ImageBitmap;
  route: Point[];
  /** The start and the goal, as far as they are known. */
  ends: (Point | undefined)[];
}

/** Returns nothing for a maze that is no picture. */
export async function trace(engine: Engine, source: Source, signal?: AbortSignal): Promise<Traced | undefined> {
  const reply = source.body && (await engine.ask<Reading | null>("picture", source, signal));
  if (!reply?.value) return undefined;
  // These are the pixels that the route was found in. The browser may turn the file itself another way.
  const shown = reply.block<Uint8ClampedArray<ArrayBuffer>>("picture", Uint8ClampedArray);
  const picture = reply.value.width ? await createImageBitmap(new ImageData(shown, reply.value.width)) : undefined;
  signal?.throwIfAborted();
  const pixels = reply.block("pixels", Int32Array);
  const route = Array.from({ length: pixels.length / 2 }, (_, i): Point => [pixels[2 * i], pixels[2 * i + 1]]);
  const ends = [source.params.startpixel, source.params.goalpixel].map((text, end): Point | undefined => {
    const [x, y] = text?.split(",").map(Number) ?? [];
    return text ? [x, y] : route.at(-end);
  });
  return { ...reply.value, picture, route, ends };
}

/** A small picture is drawn this large, so that its route and marks stay sharp. */
const leastSide = 1200;
/** The radius of an end's mark, as a share of the picture's longer side. */
export const markSize = 1 / 60;

export class TracedView {
  readonly canvas = h("canvas", { role: "img", ariaLabel: t("Your picture, with its route", "길을 표시한 그림") });
  readonly save = button(t("Download with the route", "길을 그린 그림 내려받기"), () =>
    this.canvas.toBlob((blob) => blob && download("solved.png", blob)),
  );

  show({ picture, route, ends, found }: Traced): void {
    const { canvas } = this;
    const context = canvas.getContext("2d");
    [canvas.hidden, this.save.hidden] = [!picture, !found];
    if (!picture || !context) return;
    const longer = Math.max(picture.width, picture.height);
    const zoom = Math.ceil(leastSide / longer);
    Object.assign(canvas, { width: picture.width * zoom, height: picture.height * zoom });
    canvas.style.setProperty("--proportions", String(picture.width / picture.height));
    context.scale(zoom, zoom);
    Object.assign(context, { imageSmoothingEnabled: zoom < 4, lineCap: "round", lineJoin: "round" });
    context.drawImage(picture, 0, 0);
    context.translate(0.5, 0.5);
    // A long route runs in narrow corridors.
    const width = longer / Math.max(110, 24 * (route.length / longer));
    for (const point of route) context.lineTo(...point);
    Object.assign(context, { strokeStyle: css(palette.walkLine), lineWidth: width });
    context.stroke();
    ends.forEach((point, end) => {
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
