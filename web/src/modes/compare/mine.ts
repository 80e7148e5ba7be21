// The board in Compare that a pupil's own code carves. It is loaded on demand.
import { type Changes, follow, go } from "../../address/address.js";
import { packFile } from "../../address/packing.js";
import type { Engine } from "../../engine/engine.js";
import type { Fairness, Params, Sample } from "../../engine/types.js";
import { number, t } from "../../i18n.js";
import { type Findings, isPerfect } from "../../program/judge.js";
import { Program, type Run } from "../../program/program.js";
import { allow, mayRun, sourceInAddress } from "../../program/source.js";
import { faultWords, flawWords } from "../../program/words.js";
import { forOwnMaze } from "../../recipe/current.js";
import { type Child, h } from "../../ui/dom.js";
import { iconButton } from "../../ui/widgets.js";

/** The parts of a recipe that make the board. The rest are done to a maze once it is carved, by the engine alone. */
const boardParams = ["size", "shape", "mask", "islands", "seed", "start", "goal"];

/** What many runs of the code have to be read with. */
export interface Tally {
  flawed: number;
  firstFlaw: string;
  /** What ended them early. */
  fault: string;
}

export class Mine {
  private constructor(
    private readonly engine: Engine,
    private readonly program: Program,
    readonly run: Run,
    private readonly ran: boolean,
    /** The recipe has more than a board. */
    private readonly hasMore: boolean,
    private readonly packed: string,
  ) {}

  /** Runs the code in the address, if it may run, on the board of a maze that has these parameters. */
  static async of(engine: Engine, params: Params, signal: AbortSignal): Promise<Mine> {
    const source = sourceInAddress();
    const parts = Object.entries(params).filter(([name]) => boardParams.includes(name));
    const program = new Program(source, await engine.maze({ params: Object.fromEntries(parts) }, signal));
    const ran = mayRun(source);
    const run = ran ? await program.run("steps", signal) : program.blank();
    const hasMore = Object.keys(params).some((name) => ![...boardParams, "algo", "bias", "root"].includes(name));
    const shown = run.solves ? new Program("", program.board).blank() : run;
    const packed = await packFile(new Blob([shown.file.body ?? ""]));
    return new Mine(engine, program, { ...shown, solves: run.solves }, ran, hasMore, packed);
  }

  /** Tells one state of the code from another. */
  static key(): string {
    return `${mayRun(sourceInAddress())} ${sourceInAddress()}`;
  }

  /** Whether there are mazes to count. */
  get carves(): boolean {
    return this.ran && !this.run.solves && !this.run.fault;
  }

  /** The changes that make its maze the current one. */
  asCurrent(): Changes {
    return { ...forOwnMaze(), file: this.packed };
  }

  private state(): string {
    const { solves, fault, findings } = this.run;
    if (!this.ran)
      return t(
        "Mine is the code in this link, which has not run.",
        "내 코드는 이 링크에 담긴 코드이며, 아직 실행하지 않았습니다.",
      );
    if (solves)
      return t(
        "Mine is a solver. To be compared, it needs a function* carve.",
        "내 코드는 길을 찾는 코드입니다. 비교하려면 function* carve가 있어야 합니다.",
      );
    if (fault) return t("Mine did not finish. ", "내 코드가 끝까지 실행되지 않았습니다. ") + faultWords(fault);
    return isPerfect(findings)
      ? t("Mine is the code in Learn. It made a perfect maze.", "배우기에 있는 내 코드가 완전 미로를 만들었습니다.")
      : t(
          `Mine made no perfect maze: ${flawWords(findings)}.`,
          `내 코드가 만든 것은 완전 미로가 아닙니다: ${flawWords(findings)}.`,
        );
  }

  /** What stands above the boards. */
  notice(): Child[] {
    const more = t(
      " It gets the size, shape and outline, and no other setting.",
      " 크기와 모양, 윤곽만 적용되고 다른 설정은 적용되지 않습니다.",
    );
    const start = (): void => {
      allow(this.program.source);
      go({ at: null });
    };
    return [
      h("p", "", this.state(), this.hasMore && more),
      !this.ran && iconButton("play", t("Run", "실행"), start, "primary"),
      follow(h("a", "button", t("See the code", "코드 보기")), () => ({ mode: "learn", view: "code", step: null })),
    ];
  }

  /** Counts each run in the tally, and hands on the rest. */
  private async carveMany(
    program: Program,
    from: number,
    count: number,
    tally: Tally,
    signal: AbortSignal,
    use: (findings: Findings) => void,
  ): Promise<void> {
    if (tally.fault) return;
    const fault = await program.carveMany(from, count, signal, (findings, seed) => {
      if (!isPerfect(findings) && tally.flawed++ === 0)
        tally.firstFlaw = `${t("seed", "시드")} ${seed}: ${flawWords(findings)}`;
      use(findings);
    });
    if (fault) tally.fault = (fault.seed && `${t("seed", "시드")} ${fault.seed}. `) + faultWords(fault);
  }

  /** A maze with no route has no length to count. */
  async sample(from: number, count: number, tally: Tally, signal: AbortSignal): Promise<Sample> {
    const sample: Sample = { deadEnds: [], solutionLengths: [], skipped: 0 };
    await this.carveMany(this.program, from, count, tally, signal, ({ deadEnds, route }) => {
      sample.deadEnds.push(deadEnds);
      if (route.length) sample.solutionLengths.push(route.length);
    });
    return sample;
  }

  /** Runs as often as an algorithm of the engine did, on the same tiny board. */
  async fairness(other: Fairness, tally: Tally, signal: AbortSignal): Promise<Fairness> {
    const batch = 5000;
    const { runs, open, layout } = other;
    const params = { size: layout.extent.join("x"), seed: this.program.seedAfter(0) };
    const program = new Program(this.program.source, await this.engine.maze({ params }, signal));
    const mazes = other.counts.map((_, i) => open.subarray(i * layout.count, (i + 1) * layout.count).join());
    const counts = mazes.map(() => 0);
    for (let done = 0; done < runs; done += batch) {
      await this.carveMany(program, done, Math.min(batch, runs - done), tally, signal, () => {
        const found = mazes.indexOf(program.judge.draft.open.join());
        if (found >= 0) counts[found]++;
      });
    }
    return { ...other, counts };
  }

  /** Says what the charts cannot. */
  caveat({ flawed, firstFlaw, fault }: Tally): string {
    if (!this.carves) return this.state();
    if (fault) return t(`Mine was stopped, at ${fault}`, `내 코드가 멈췄습니다: ${fault}`);
    const words = t(
      `${number(flawed)} of Mine’s mazes were not perfect. The first was of ${firstFlaw}.`,
      `내 코드의 미로 중 ${number(flawed)}개는 완전 미로가 아닙니다. 처음 것은 ${firstFlaw}.`,
    );
    return flawed ? words : "";
  }
}
