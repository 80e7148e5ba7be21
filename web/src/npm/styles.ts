import { css, palette } from "../board/colours.js";
import { variable } from "./colours.js";

const usualWidth = 420;
const [background, text] = [variable("background"), variable("text")];
// Mint would not show on a light page.
const accent = `var(--maze-accent, var(--maze-text, ${css(palette.stack)}))`;
const faint = (share: number): string => `color-mix(in srgb, ${text} ${share}%, ${background})`;

const common = `
  :host { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); position: relative; border-radius: 8px;
    overflow: hidden; background: ${background}; color: ${text}; }
  :host([hidden]) { display: none; }
  * { box-sizing: border-box; margin: 0; }
  .probes { position: absolute; animation: shown 1ms; }
  @keyframes shown { from { opacity: 0; } }
  .probes i { transition: color 1ms; }
  [role=alert] { margin: 1em; }
  :focus-visible { outline: 3px solid ${css(palette.head)}; outline-offset: -2px; }
  .transport { display: flex; align-items: center; gap: 4px; padding: 6px; }
  .transport, .prompts { font: 15px system-ui, sans-serif; }
  button, select { display: inline-flex; align-items: center; justify-content: center; gap: 6px; flex: none; min-width: 44px;
    height: 44px; padding: 0; border: 1px solid ${faint(20)}; border-radius: 10px; background: ${faint(8)}; color: inherit;
    font: inherit; text-align: center; cursor: pointer; appearance: none; touch-action: manipulation; }
  button:not(.bare) { flex: 1; }
  select { width: 54px; }
  .primary { border-color: ${accent}; background: ${accent}; color: ${background}; }
  .bare span { display: none; }
  .field span { position: absolute; width: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }
  input { flex: 1; width: 0; height: 44px; margin: 0 4px; accent-color: ${accent}; cursor: pointer; }
  .icon { width: 22px; height: 22px; fill: none; stroke: currentcolor; stroke-linecap: round; stroke-linejoin: round; stroke-width: 2.2; }`;

// The board's one grid column gives the element a width of its own where the page gives it none, as in a flex row.
// A game scrolls, and so needs the height of several rows, however flat its maze is.
export const boardStyles = `${common}
  :host { max-width: ${usualWidth}px; }
  :host > .board { display: grid; grid-template-columns: minmax(0, ${usualWidth}px); width: 100%; height: 100%; aspect-ratio: var(--proportions); }
  :host > [role=application] { aspect-ratio: min(var(--proportions), 2); outline: 0; }
  .board:focus-visible::after { content: ""; position: absolute; inset: 0; border-radius: 8px; border: 3px solid ${css(palette.head)}; }
  .sentence { box-sizing: content-box; min-height: 4.05em; padding: 8px 12px 0; line-height: 1.35; word-break: keep-all; }`;

export const compareStyles = `${common}
  :host { max-width: 1100px; }
  .cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(110px, 1fr)); grid-auto-rows: minmax(0, 1fr);
    width: 1100px; max-width: 100%; min-width: 100%; padding: 4px; text-align: center; line-height: 1.25; word-break: keep-all; }
  .cards.four { grid-template-columns: repeat(auto-fit, minmax(clamp(24%, (520px - 100%) * 999, 49%), 1fr)); }
  .card { container-type: inline-size; display: grid; grid-template: auto minmax(0, 1fr) auto auto auto / minmax(0, 1fr); gap: 2px; padding: 6px 4px 2px; }
  .board { width: 100%; height: 100%; aspect-ratio: var(--proportions); }
  h2 { font-size: clamp(0.8em, 9cqw, 1.2em); }
  h2, .nature, .caption { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .nature, .numbers, .status { color: ${faint(75)}; font-size: 0.85em; }
  .numbers span { white-space: nowrap; }
  .numbers i { font-style: normal; }
  .numbers b { color: ${text}; font-size: 1.8em; font-variant-numeric: tabular-nums; }
  .status, .badge { grid-area: 4 / 1; }
  .status { display: flex; justify-content: center; gap: 1em; white-space: nowrap; }
  .badge { visibility: hidden; color: ${accent}; font-size: 0.85em; font-weight: 700; }
  .fewest.finished .badge { visibility: visible; }
  .fewest.finished .status { visibility: hidden; }
  .fewest.finished .numbers span:first-child b { color: ${accent}; }
  .pick { display: none; }
  @container (width < 250px) {
    .nature, .numbers i, .caption { display: none; }
    .numbers span { display: block; }
    .numbers b { font-size: 1.3em; }
    .status, .badge { font-size: min(0.8em, 10cqw); white-space: nowrap; }
  }`;
