// The elements' colours, which a page sets as custom properties such as --maze-wall.
import { type Colour, css, distanceRamp, mix, palette, tinted } from "../board/colours.js";
import { setTheme } from "../board/theme.js";
import { pastels } from "../engine/shared.js";
import { h } from "../ui/dom.js";

const usual = {
  background: palette.wall,
  text: palette.floor,
  wall: palette.wall,
  floor: palette.floor,
  uncarved: palette.rock,
  route: palette.white,
  start: palette.start,
  goal: palette.head,
  player: palette.walkLine,
  near: distanceRamp[0],
  far: distanceRamp[distanceRamp.length - 1],
  open: palette.frontier,
  closed: palette.streak,
  mud: palette.mud,
};

type Colours = Record<keyof typeof usual, Colour>;

/** The CSS value of a colour. */
export const variable = (name: keyof Colours): string => `var(--maze-${name}, ${css(usual[name])})`;

/** What each of the palette's colours becomes. */
function replacements(set: Colours): Map<Colour, Colour> {
  const names = ["wall", "floor", "uncarved", "start", "player", "open", "closed", "mud"] as const;
  const pairs = names.map((name): [Colour, Colour] => [usual[name], set[name]]);
  if (set.wall !== usual.wall) pairs.push([palette.solid, set.wall]);
  if (set.text !== usual.text) pairs.push([palette.soft, set.text]);
  for (const i of pastels.keys()) pairs.push([tinted(palette.rock, i), tinted(set.uncarved, i)]);
  if (set.near !== usual.near || set.far !== usual.far)
    distanceRamp.forEach((colour, i) => void pairs.push([colour, mix(set.near, set.far, i / distanceRamp.length)]));
  return new Map(pairs);
}

/** Keeps a shadow root's boards in the colours that CSS gives it. */
export class ColourWatcher {
  /** Each takes one colour. Its transition is the only notice of a change, and an animation tells when it is shown again. */
  private readonly probes = Object.keys(usual).map((name) => {
    const probe = h("i", { title: name });
    probe.style.color = variable(name as keyof Colours);
    return probe;
  });
  readonly element = h("div", { className: "probes", ariaHidden: "true" }, ...this.probes);
  private last = "";

  constructor(private readonly root: ShadowRoot) {
    this.element.ontransitionend = this.element.onanimationend = (event: Event) => {
      event.stopPropagation();
      this.apply();
    };
  }

  apply(): void {
    const values = this.probes.map((probe) => getComputedStyle(probe).color);
    const context = values.join() !== this.last && h("canvas").getContext("2d", { willReadFrequently: true });
    if (!context) return;
    this.last = values.join();
    // A canvas reads every notation, and lays what is translucent over the background.
    const colours = values.map((value) => {
      for (const layer of [css(usual.background), values[0], value])
        Object.assign(context, { fillStyle: layer }).fillRect(0, 0, 1, 1);
      return new Uint32Array(context.getImageData(0, 0, 1, 1).data.buffer)[0];
    });
    const set = Object.fromEntries(this.probes.map(({ title }, i) => [title, colours[i]])) as Colours;
    const replaced = replacements(set);
    setTheme(this.root, {
      ground: set.background,
      route: set.route,
      goal: set.goal,
      of: (colour) => replaced.get(colour) ?? colour,
    });
  }
}
