import { note, param } from "../../address/address.js";
import { StepTrack } from "../../ui/track.js";

/** A track whose place is the "step" of the address. */
export abstract class Stepper extends StepTrack {
  /** Goes to the step in the address, and says whether there was one. */
  protected resume(): boolean {
    if (param("step") === undefined) return false;
    this.moveTo(param("step") === "end" ? this.length : Math.floor(Number(param("step"))) || 0);
    return true;
  }

  rest(paused: boolean): void {
    note({ step: paused ? String(this.position) : null });
  }
}
