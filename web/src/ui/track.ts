/** Something that can be played, stepped and scrubbed. */
export interface Track {
  /** From 0 to 1. */
  progress(): number;
  seek(progress: number): void;
  advance(seconds: number): void;
  step(direction: number): void;
  draw(): void;
  /** Whether playing has come to a place where it should pause. */
  waits?(): boolean;
  /** Hears when it is paused or moved by hand, and when it begins to play. */
  rest?(paused: boolean): void;
}

/** A track of whole steps at an even pace. */
export abstract class StepTrack implements Track {
  protected length = 0;
  protected stepsPerSecond = 1;
  /** The fraction is the time spent on the step that shows. */
  protected place = 0;

  protected get position(): number {
    return Math.floor(this.place);
  }

  abstract draw(): void;

  protected moveTo(place: number): void {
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
}
