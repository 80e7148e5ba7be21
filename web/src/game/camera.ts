import type { Point } from "../board/layout.js";
import type { Frame } from "../board/painter.js";

/** A cell's size in CSS pixels: what a finger can trace, the most that is shown, and the least that zooming out gives. */
const smallestCell = 28;
const largestCell = 96;
const tiniestCell = 6;
/** In cells. */
export const margin = 0.3;
/** The board moves against a tracing finger by this share of its way. With more, a quick finger overshoots its turns. */
const mostLead = 0.4;
/** A player who is further than this share of the view from its middle is followed. */
const deadZone = 0.1;

/** What the camera looks at, in cells. */
export interface Subject {
  corner: Point;
  extent: Point;
  /** It is a window on something larger, so its edge must never show. */
  endless: boolean;
}

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));
const byAxis = (value: (axis: 0 | 1) => number): Point => [value(0), value(1)];

/** Which part of a board is in view, and how large. Lengths are in the device's pixels. */
export class Camera {
  /** The player has moved the view, and it stays there until the next move. */
  looking = false;
  private subject: Subject = { corner: [0, 0], extent: [1, 1], endless: false };
  private size: Point = [1, 1];
  private scale = 1;
  private offset: Point = [0, 0];
  /** The cell size that the player has zoomed to, in CSS pixels. */
  private chosen?: number;

  get frame(): Frame {
    return { scale: this.scale, left: Math.round(this.offset[0]), top: Math.round(this.offset[1]) };
  }

  /** In CSS pixels, on a board too large for the view. */
  get cellSize(): number {
    return this.chosen ?? smallestCell;
  }

  /** Whether a part of the subject is out of view. */
  get overflows(): boolean {
    return this.scale > Math.min(...this.fitting);
  }

  /** Whether the subject is too large to be shown whole without zooming out. */
  get isLarge(): boolean {
    return this.usualScale > Math.min(...this.fitting);
  }

  /** A cell's size now, in CSS pixels, before it is rounded to the device's. */
  private get zoomedCell(): number {
    return this.chosen ?? this.scale / devicePixelRatio;
  }

  private get margin(): number {
    return this.subject.endless ? -1 : margin;
  }

  /** For each axis, the scale at which the subject fills the view. */
  private get fitting(): Point {
    return byAxis((axis) => this.size[axis] / (this.subject.extent[axis] + 2 * this.margin));
  }

  private get usualScale(): number {
    const [least, most] = [Math.ceil(smallestCell * devicePixelRatio), Math.floor(largestCell * devicePixelRatio)];
    return clamp(Math.floor(Math.min(...this.fitting)), least, most);
  }

  private allowed(cell: number): number {
    const { fitting, usualScale } = this;
    const whole = this.subject.endless ? Math.ceil(Math.max(...fitting)) : Math.floor(Math.min(...fitting));
    return clamp(cell, clamp(whole, tiniestCell * devicePixelRatio, usualScale) / devicePixelRatio, largestCell);
  }

  forgetZoom(): void {
    this.chosen = undefined;
  }

  /** Puts a place of a subject in the middle of a view of some size. */
  aim(subject: Subject, size: Point, place: Point): void {
    [this.subject, this.size, this.looking] = [subject, size, false];
    this.scale = this.chosen ? Math.round(this.allowed(this.chosen) * devicePixelRatio) : this.usualScale;
    this.centreOn(place);
  }

  /** Keeps the view on a subject in which all lies so much further right and down. */
  shift(subject: Subject, by: Point): void {
    this.subject = subject;
    this.moveTo(byAxis((axis) => this.offset[axis] - by[axis] * this.scale));
  }

  toView(place: Point): Point {
    return byAxis((axis) => place[axis] * this.scale + Math.round(this.offset[axis]));
  }

  toBoard(pixel: Point): Point {
    return byAxis((axis) => (pixel[axis] - Math.round(this.offset[axis])) / this.scale);
  }

  shows(place: Point): boolean {
    return this.toView(place).every((pixel, axis) => pixel >= 0 && pixel <= this.size[axis]);
  }

  /** The nearest offset that shows no more than the subject and its margin, or else centres it. */
  private bounded(offset: Point): Point {
    const { subject, scale, size, margin } = this;
    return byAxis((axis) => {
      const most = (margin - subject.corner[axis]) * scale;
      const least = most + size[axis] - (subject.extent[axis] + 2 * margin) * scale;
      return least > most ? (least + most) / 2 : clamp(offset[axis], least, most);
    });
  }

  private moveTo(offset: Point): void {
    this.offset = this.bounded(offset);
  }

  centreOn(place: Point): void {
    this.moveTo(byAxis((axis) => this.size[axis] / 2 - place[axis] * this.scale));
  }

  pan(by: Point): void {
    this.moveTo(byAxis((axis) => this.offset[axis] + by[axis]));
  }

  /** Makes room ahead of a finger that has moved. It depends on no clock, so a resting finger is never steered. */
  lead(by: Point): void {
    const hidden = (axis: 0 | 1): number => this.scale / this.fitting[axis] - 1;
    this.pan(byAxis((axis) => -by[axis] * clamp(2 * hidden(axis), 0, mostLead)));
  }

  /** Takes hold of the place under a pixel. The result moves that place to another pixel, zoomed by a factor. */
  grip(pixel: Point): (to: Point, factor: number) => void {
    const [place, cell] = [this.toBoard(pixel), this.zoomedCell];
    return (to, factor) => {
      this.chosen = this.allowed(cell * factor);
      this.scale = Math.round(this.chosen * devicePixelRatio);
      this.moveTo(byAxis((axis) => to[axis] - place[axis] * this.scale));
    };
  }

  /** Zooms about a pixel, and says whether there was any further to go. */
  zoom(factor: number, pixel: Point): boolean {
    const before = this.zoomedCell;
    this.grip(pixel)(pixel, factor);
    return this.chosen !== before;
  }

  /** Goes a share of the way to where a place is near the middle, and says whether there is further to go. */
  follow(place: Point, share: number): boolean {
    if (this.looking) return false;
    const wanted = this.bounded(
      byAxis((axis) => {
        const [middle, slack] = [this.size[axis] / 2 - place[axis] * this.scale, deadZone * this.size[axis]];
        return clamp(this.offset[axis], middle - slack, middle + slack);
      }),
    );
    const gaps = byAxis((axis) => wanted[axis] - this.offset[axis]);
    const near = Math.hypot(...gaps) < 2;
    this.pan(byAxis((axis) => gaps[axis] * (near ? 1 : share)));
    return !near;
  }
}
