/** Counts playing time, and ticks only while it runs. */
export class Stopwatch {
  private before = 0;
  private since?: number;
  private timer = 0;

  constructor(private readonly tick: () => void) {}

  get milliseconds(): number {
    return Math.round(this.before + (this.since === undefined ? 0 : performance.now() - this.since));
  }

  start(): void {
    if (this.since !== undefined) return;
    this.since = performance.now();
    this.timer = setInterval(this.tick, 500);
  }

  stop(at = this.milliseconds): void {
    clearInterval(this.timer);
    [this.before, this.since] = [at, undefined];
  }
}

export function clock(milliseconds: number, withTenths = false): string {
  const seconds = Math.floor(milliseconds / 1000);
  const tenths = withTenths ? `.${Math.floor(milliseconds / 100) % 10}` : "";
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}${tenths}`;
}
