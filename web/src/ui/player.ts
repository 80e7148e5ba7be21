import { t } from "../i18n.js";
import { fill, h } from "./dom.js";
import type { Track } from "./track.js";
import { choose, field, icon, iconButton, select } from "./widgets.js";

const speeds = ["0.25", "0.5", "1", "2", "4", "8"];
const scrubberSteps = 1000;

export const isSpeed = (factor: number): boolean => factor > 0 && factor <= 100;

/** The player's buttons and its frame loop, which runs only while playing. */
export class Player {
  readonly element: HTMLElement;
  private readonly toggle = iconButton("play", "", () => (this.frame ? this.pause() : this.play()), "bare primary");
  private readonly scrubber = h("input", { type: "range", name: "position", min: "0", max: String(scrubberSteps) });
  private readonly speed = select(
    "speed",
    speeds.map((speed) => [speed, `${speed}×`]),
    (speed) => this.speedChosen(speed),
  );
  private frame = 0;
  private cued = false;

  constructor(
    private readonly track: Track,
    private readonly speedChosen: (speed: string) => void,
  ) {
    this.scrubber.ariaLabel = t("Position", "재생 위치");
    this.scrubber.oninput = () => this.jump(() => track.seek(this.scrubber.valueAsNumber / scrubberSteps));
    this.element = h(
      "div",
      { className: "transport", role: "group", ariaLabel: t("Playback", "재생") },
      iconButton("back", t("Step back", "한 단계 뒤로"), () => this.step(-1)),
      this.toggle,
      iconButton("forward", t("Step", "한 단계 앞으로"), () => this.step(1)),
      iconButton("end", t("Skip to the end", "끝으로"), () => this.skip()),
      this.scrubber,
      field(t("Speed", "속도"), this.speed),
    );
    this.showToggle();
  }

  get playing(): boolean {
    return this.frame !== 0;
  }

  setSpeed(factor: number): void {
    choose(this.speed, isSpeed(factor) ? String(factor) : "1", `${factor}×`);
  }

  /** Shows the track as it stands, and plays on from there if asked. */
  cue(play: boolean): void {
    this.stop();
    this.cued = true;
    if (play && this.track.progress() < 1) this.play();
    this.draw();
    this.showToggle();
  }

  /** Goes so many steps on, or if negative back. */
  step(count: number): void {
    const { track } = this;
    const last = count > 0 ? 1 : 0;
    this.jump(() => {
      for (let left = Math.abs(count); left > 0; left--) {
        track.step(Math.sign(count));
        if (track.progress() === last) break;
      }
    });
  }

  skip(): void {
    this.jump(() => this.track.seek(1));
  }

  /** Until the next cue, the place of the track that shows must not go into the address of the one that loads. */
  hold(): void {
    this.stop();
    this.cued = false;
  }

  private stop(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
  }

  play(): void {
    if (!this.cued) return;
    this.stop();
    if (this.track.progress() >= 1) this.track.seek(0);
    this.track.rest?.(false);
    let last: number | undefined;
    const tick = (now: number): void => {
      // A hidden tab gets no frames, and should not jump ahead on its return.
      this.track.advance((Math.min(now - (last ?? now), 250) / 1000) * Number(this.speed.value));
      last = now;
      this.frame = this.track.progress() < 1 && !this.track.waits?.() ? requestAnimationFrame(tick) : 0;
      this.draw();
      if (!this.frame) this.showToggle();
    };
    this.frame = requestAnimationFrame(tick);
    this.showToggle();
  }

  pause(): void {
    this.jump(() => {});
  }

  /** Pauses, and moves the track. */
  jump(move: () => void): void {
    if (!this.cued) return;
    this.stop();
    move();
    this.draw();
    this.showToggle();
    this.track.rest?.(true);
  }

  private draw(): void {
    this.track.draw();
    this.scrubber.valueAsNumber = Math.round(this.track.progress() * scrubberSteps);
  }

  private showToggle(): void {
    const ended = this.track.progress() >= 1;
    const label = this.frame ? t("Pause", "일시 정지") : ended ? t("Replay", "다시 재생") : t("Start", "재생");
    fill(this.toggle, icon(this.frame ? "pause" : ended ? "again" : "play"));
    this.toggle.title = this.toggle.ariaLabel = label;
  }
}
