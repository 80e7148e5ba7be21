import { distance, middleOf, minus, type Point } from "../board/layout.js";
import type { GameView } from "./view.js";

/** In CSS pixels: a shorter stroke is a tap. */
const shortestSwipe = 18;

/** What one finger does to the player. */
interface Stroke {
  began: Point;
  /** The place on the board that it last traced, if it began on the player. */
  traced?: Point;
  moves: number;
}

/**
 * A stroke that begins on the player traces the route, and any other is a swipe or a tap. Two fingers, or another
 * button of the mouse, move the view.
 */
export function handlePointer(view: GameView): void {
  const { element, camera } = view;
  /** Where each pointer is that is down, in the canvas's pixels. */
  const down = new Map<number, Point>();
  let stroke: Stroke | undefined;
  let pinch = (): void => {};

  const trace = (current: Stroke, event: PointerEvent, before: Point): void => {
    // A fast finger sends few events; the ones in between keep its corners.
    const between = event.getCoalescedEvents?.() ?? [];
    let last = before;
    for (const pixel of (between.length ? between : [event]).map((each) => view.pixelAt(each))) {
      camera.lead(minus(pixel, last));
      const [from = camera.toBoard(pixel), to] = [current.traced, camera.toBoard(pixel)];
      view.act((game) => game.drag(from, to));
      [current.traced, last] = [to, pixel];
    }
    view.wake();
  };
  // Fingers report one at a time, so a pinch is measured from its beginning and not from event to event.
  const regrip = (): void => {
    [stroke, view.held] = [undefined, down.size > 0];
    if (!view.held) return;
    const spread = ([first, second = first] = [...down.values()]): number => Math.max(distance(first, second), 1);
    const [move, began] = [camera.grip(middleOf([...down.values()])), spread()];
    pinch = () => move(middleOf([...down.values()]), spread() / began);
  };
  const lift = ({ pointerId }: PointerEvent): void => {
    if (!down.delete(pointerId)) return;
    regrip();
    view.wake();
  };

  element.onpointerdown = (event) => {
    // The small map and the buttons on the board take their own.
    if ((event.target as Element).closest(".map, button")) return;
    if (event.isPrimary) down.clear();
    element.setPointerCapture(event.pointerId);
    const pixel = view.pixelAt(event);
    down.set(event.pointerId, pixel);
    regrip();
    if (down.size > 1 || event.button !== 0) return;
    view.act((game) => {
      const place = camera.toBoard(pixel);
      stroke = { began: pixel, traced: game.isNear(place) ? place : undefined, moves: game.moves };
    });
  };
  element.onpointermove = (event) => {
    const last = down.get(event.pointerId);
    if (!last) return;
    down.set(event.pointerId, view.pixelAt(event));
    if (!stroke) view.look(pinch);
    else if (stroke.traced) trace(stroke, event, last);
  };
  element.onpointerup = (event) => {
    const [ended, pixel] = [stroke, view.pixelAt(event)];
    lift(event);
    if (!ended) return;
    view.act((game) => {
      if (game.moves !== ended.moves) return;
      if (distance(ended.began, pixel) < shortestSwipe * devicePixelRatio) game.tap(camera.toBoard(pixel));
      else if (!ended.traced) game.run(minus(pixel, ended.began));
    });
  };
  element.onpointercancel = lift;
  // A quick stroke would otherwise end in a fling, and the browser would spend the next tap on stopping that.
  element.ontouchmove = (event) => event.preventDefault();
  element.oncontextmenu = () => !camera.overflows;
}

/** The wheel zooms, as a pinch on a touchpad does. Where the page has a use for it, it is left to scroll. */
export function handleWheel(view: GameView, fillsPage: boolean): void {
  const { element, camera } = view;
  element.onwheel = (event) => {
    const isOffered = fillsPage ? camera.isLarge || camera.overflows || scrollY === 0 : element.matches(":focus");
    if (!event.ctrlKey && !isOffered) return;
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 33);
    const power = Math.max(-0.3, Math.min(0.3, pixels * (event.ctrlKey ? -0.01 : -0.002)));
    view.look(() => {
      if (camera.zoom(Math.exp(power), view.pixelAt(event)) || camera.isLarge || event.ctrlKey) event.preventDefault();
    });
  };
}
