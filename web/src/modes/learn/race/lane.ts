import { Solving } from "../../../board/replay/solving.js";
import { BoardView } from "../../../board/view.js";
import { captions, stepNames } from "../../../engine/shared.js";
import type { Maze, Runner } from "../../../engine/types.js";
import { number, say, t } from "../../../i18n.js";
import { h, setText } from "../../../ui/dom.js";
import { figures } from "../../../ui/widgets.js";
import { methodWords } from "../../../ui/words.js";

const fill = stepNames.indexOf("fill");

function whyItCircled({ layout, open, start }: Maze): string {
  const sides = layout.sides.subarray(layout.firstEdge[start], layout.firstEdge[start + 1]);
  return sides.every((side) => (open[start] >> side) & 1)
    ? t(
        "The wall follower starts in the open, as in a room, with no wall at hand, so it only keeps turning right.",
        "벽 따라가기는 방 한가운데처럼 짚을 벽이 없는 곳에서 출발해, 오른쪽으로 돌기만 합니다.",
      )
    : t(
        "The wall under the wall follower's hand never reaches the goal: loops and rooms part the walls into islands.",
        "벽 따라가기가 짚은 벽은 도착까지 이어지지 않습니다. 순환 길이나 방이 있으면 벽이 섬처럼 나뉘기 때문입니다.",
      );
}

/** One solver's board and figures. */
export class Lane {
  readonly element: HTMLElement;
  readonly solving: Solving;
  private readonly view = new BoardView();
  private readonly visited = h("b");
  private readonly routeLength = h("b");
  private readonly outcome = h("p", "status");
  private readonly filled: number;
  /** Dead-end filling has left more than the route. */
  private readonly needsSearch: boolean;

  constructor(
    private readonly maze: Maze,
    runner: Runner,
  ) {
    const { name, nature: usual } = methodWords(runner.method);
    this.filled = runner.steps.kinds.filter((kind) => kind === fill).length;
    this.needsSearch = runner.method === "dead-end-filling" && maze.stats.cells - this.filled > runner.path.length;
    const nature = this.needsSearch ? t("then a search of what is left", "남은 곳은 탐색으로") : usual;
    this.solving = new Solving(maze, runner);
    this.view.element.ariaLabel = name;
    this.element = h(
      "section",
      "card lane",
      h("header", "", h("div", "title", h("h2", "", name), h("p", "nature", nature))),
      this.view.element,
      figures([t("Visited", "가 본 칸"), this.visited], [say(captions.length), this.routeLength]),
      this.outcome,
    );
  }

  draw(position: number): void {
    const { solving } = this;
    solving.seek(position);
    this.view.show(solving.scene());
    const { finished, runner } = solving;
    const steps = number(solving.position);
    let outcome = t(`${steps} steps`, `${steps}단계`);
    if (finished && runner.path.length) outcome = t(`Arrived in ${steps} steps`, `${steps}단계 만에 도착`);
    else if (finished)
      outcome = runner.circled
        ? t("Failed: went round in a circle", "실패: 제자리로 돌아옴")
        : t("No route", "길 없음");
    setText(this.visited, number(solving.visited));
    setText(this.routeLength, finished && runner.path.length ? number(runner.path.length) : "–");
    setText(this.outcome, outcome);
  }

  /** Explains what the solver has done so far, where that is not what its name leads one to expect. */
  lesson(): string {
    const { finished, runner, position } = this.solving;
    if (this.maze.route.length === 0) return "";
    if (finished && runner.circled) return whyItCircled(this.maze);
    if (!this.needsSearch || position < this.filled) return "";
    const [filled, left] = [this.filled, this.maze.stats.cells - this.filled].map(number);
    return t(
      `Dead-end filling cannot fill a loop. Cells filled: ${filled}; left: ${left}. A breadth-first search finds the route among those.`,
      `막다른 길 메우기는 순환 길을 메우지 못합니다. ${filled}칸을 메우고 ${left}칸이 남아, 정답 길은 너비 우선 탐색이 찾습니다.`,
    );
  }
}
