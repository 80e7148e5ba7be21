import { note, param } from "../../address/address.js";
import { captions } from "../../engine/shared.js";
import type { Params, Sample } from "../../engine/types.js";
import { number, say, t } from "../../i18n.js";
import { mineBoard } from "../../recipe/controls.js";
import { fill, h } from "../../ui/dom.js";
import type { App } from "../../ui/mode.js";
import { showFailure } from "../../ui/notice.js";
import { button } from "../../ui/widgets.js";
import { algorithmWords } from "../../ui/words.js";
import { fairnessChart } from "./fairness.js";
import { histograms } from "./histogram.js";
import type { Mine, Tally } from "./mine.js";

const runs = 1000;
/** Small batches keep the engine free for the boards, and let the bars grow as they come. */
const batchCells = 30_000;

interface Board {
  name: string;
  recipe: Params;
  /** If set, it carves in place of the recipe's algorithm. */
  mine?: Mine;
}

function progressOf(done: number, names: string[], samples: Sample[]): string {
  const made = t(
    `${number(done)} mazes from each algorithm, with the seeds from this one up.`,
    `지금 시드부터 차례로, 알고리즘마다 미로 ${number(done)}개를 만들었습니다.`,
  );
  const counts = samples.flatMap(({ skipped }, i) => (skipped ? [`${names[i]} ${number(skipped)}`] : [])).join(", ");
  const skipped = t(
    `Seeds skipped, since their mazes cannot hold these settings: ${counts}.`,
    `이 설정대로 만들 수 없어 건너뛴 시드: ${counts}.`,
  );
  return counts ? `${made} ${skipped}` : made;
}

/** What many mazes show that one cannot. */
export class Survey {
  readonly buttons: HTMLElement;
  /** The results, which are hidden until there are some to wait for. */
  readonly element: HTMLElement;
  private readonly status = h("p", { className: "hint", role: "status" });
  private readonly caveat = h("p", { className: "problem", role: "status" });
  private readonly result = h("div", "results");
  private readonly halt = button(t("Stop", "중지"), () => {
    note({ evidence: null });
    this.stop();
    this.element.hidden = !this.result.hasChildNodes();
  });
  private work = new AbortController();
  private recipes: Params[] = [];
  private cells = 1;
  private mine?: Mine;
  /** A button has asked for results that are not yet on the screen. */
  private wanted = false;

  constructor(private readonly app: App) {
    const start = (evidence: string) => (): void => {
      note({ evidence });
      this.wanted = true;
      void this.run();
    };
    this.halt.hidden = true;
    this.buttons = h(
      "div",
      "row evidence",
      h("span", "hint", t("One maze proves little", "미로 하나로는 알 수 없습니다")),
      button(t("Run 1,000", "1,000번 돌리기"), start("runs"), "primary"),
      button(t("Is it fair?", "공평할까?"), start("fairness")),
    );
    this.element = h(
      "section",
      { className: "panel survey", hidden: true },
      h("div", "row", this.status, this.halt),
      this.caveat,
      this.result,
    );
  }

  offer(recipes: Params[], cells: number, mine?: Mine): void {
    if (JSON.stringify(recipes) === JSON.stringify(this.recipes) && mine === this.mine) return;
    [this.recipes, this.cells, this.mine] = [recipes, cells, mine];
    void this.run();
  }

  stop(): void {
    this.work.abort();
    this.halt.hidden = true;
  }

  /** Scrolls to the first results only: by the last, the reader may be elsewhere. */
  private present(...charts: HTMLElement[]): void {
    fill(this.result, ...charts);
    if (this.wanted) this.element.scrollIntoView({ block: "nearest" });
    this.wanted = false;
  }

  private async run(): Promise<void> {
    if (this.recipes.length === 0) return;
    this.stop();
    this.work = new AbortController();
    const { signal } = this.work;
    // Code that has not run, or has failed, is left out.
    const boards = this.recipes.flatMap((recipe, board): Board[] => {
      const mine = board === mineBoard() ? this.mine : undefined;
      return mine && !mine.carves ? [] : [{ name: algorithmWords(mine ? "mine" : recipe.algo).name, recipe, mine }];
    });
    const tally = { flawed: 0, firstFlaw: "", fault: "" };
    fill(this.result);
    fill(this.caveat);
    this.status.textContent = t("Counting…", "세는 중…");
    this.element.hidden = !["runs", "fairness"].includes(param("evidence") ?? "");
    if (this.wanted) this.element.scrollIntoView({ block: "nearest" });
    try {
      if (param("evidence") === "runs") await this.sample(boards, tally, signal);
      if (param("evidence") === "fairness") await this.fairness(boards, tally, signal);
      this.caveat.textContent = this.mine?.caveat(tally) ?? "";
    } catch (error) {
      if (signal.aborted) return;
      this.element.hidden = !this.result.hasChildNodes();
      showFailure(error, () => this.run());
    }
    if (!signal.aborted) this.halt.hidden = true;
  }

  private async fairness(boards: Board[], tally: Tally, signal: AbortSignal): Promise<void> {
    this.halt.hidden = !this.mine;
    const ours = boards.map(({ recipe: { algo, seed = "0", bias = "" }, mine }) =>
      mine ? undefined : this.app.engine.fairness({ algo, seed, bias }, signal),
    );
    // Mine takes the board and its mazes from any other result.
    const [any] = ours.filter((result) => result !== undefined);
    const results = await Promise.all(
      boards.map(async ({ name, mine }, i) => {
        const result = await (ours[i] ?? any);
        return { name, mine, ...(mine ? await mine.fairness(result, tally, signal) : result) };
      }),
    );
    this.present(fairnessChart(results.filter(({ mine }) => !(mine && tally.fault))));
    fill(this.status);
  }

  private async sample(boards: Board[], tally: Tally, signal: AbortSignal): Promise<void> {
    const names = boards.map(({ name }) => name);
    const samples = boards.map((): Sample => ({ deadEnds: [], solutionLengths: [], skipped: 0 }));
    const series = (of: "deadEnds" | "solutionLengths") =>
      samples.map((sample, i) => ({ name: names[i], values: sample[of] }));
    this.halt.hidden = false;
    for (let done = 0; done < runs; ) {
      const batch = Math.min(runs - done, Math.ceil(batchCells / this.cells));
      for (const [i, { recipe, mine }] of boards.entries()) {
        const { skipped } = samples[i];
        const params = { ...recipe, skip: String(done + skipped), skipped: String(skipped), runs: String(batch) };
        const value = mine
          ? await mine.sample(done, batch, tally, signal)
          : (await this.app.engine.ask<Sample>("sample", { params }, signal)).value;
        samples[i].deadEnds.push(...value.deadEnds);
        samples[i].solutionLengths.push(...value.solutionLengths);
        samples[i].skipped += value.skipped;
      }
      done += batch;
      this.status.textContent = progressOf(done, names, samples);
      this.present(
        histograms(say(captions.deadEnds), series("deadEnds")),
        histograms(t("Solution length", "정답 길이"), series("solutionLengths")),
      );
    }
  }
}
