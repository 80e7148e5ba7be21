import { note, param } from "../../address/address.js";
import type { Track } from "../../ui/transport.js";

/** A track of whole steps at an even pace, whose place is the "step" of the address. */
export abstract class Stepper implements Track {
  protected length = 0;
  protected stepsPerSecond = 1;
  /** The fraction is the time spent on the step that shows. */
  protected place = 0;

  protected get position(): number {
    return Math.floor(this.place);
  }

  abstract draw(): void;

  /** Goes to the step in the address, and says whether there was one. */
  protected resume(): boolean {
    if (param("step") === undefined) return false;
    this.moveTo(Math.floor(Number(param("step"))) || 0);
    return true;
  }

  private moveTo(place: number): void {
    this.place = Math.max(0, Math.min(this.length, place));
  }

  progress(): number {
    return this.length ? this.place / this.length : 1;
  }

  seek(progress: number): void {
    this.moveTo(Math.round(progress * this.length));
  }

  advance(seconds: number): void {
    this.moveTo(this.place + seconds * this.stepsPerSecond);
  }

  step(direction: number): void {
    this.moveTo(this.position + direction);
  }

  rest(paused: boolean): void {
    note({ step: paused ? String(this.position) : null });
  }
}
