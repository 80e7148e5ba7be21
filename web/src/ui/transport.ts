import { note, param } from "../address/address.js";
import { listenForKeys } from "./keyboard.js";
import { Player } from "./player.js";
import type { Track } from "./track.js";

/** The page's player, whose speed is in the address. */
export class Transport extends Player {
  private readonly listeners = new AbortController();

  constructor(track: Track) {
    super(track, (speed) => note({ speed: speed === "1" ? null : speed }));
  }

  override cue(play: boolean): void {
    this.setSpeed(Number(param("speed")));
    super.cue(play);
  }

  /** Steps by the keys that a presenter's remote control sends. */
  listen(): void {
    listenForKeys((event) => {
      const direction = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 }[event.key];
      if (!direction || event.altKey) return;
      event.preventDefault();
      this.step(direction);
    }, this.listeners.signal);
  }

  dispose(): void {
    this.hold();
    this.listeners.abort();
  }
}
