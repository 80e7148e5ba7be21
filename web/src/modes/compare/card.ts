import { follow } from "../../address/address.js";
import { ActiveLook, FrontierLook, SetsLook, WalkLook } from "../../board/replay/looks.js";
import { floodEnd, type Layers, type Timeline, timelineEnd } from "../../board/replay/timeline.js";
import { BoardView, type Scene } from "../../board/view.js";
import { captions, usualBoards } from "../../engine/shared.js";
import { number, say, t } from "../../i18n.js";
import { algorithmSelect, refreshAlgorithms } from "../../recipe/controls.js";
import type { Recipe } from "../../recipe/recipe.js";
import { h, setText } from "../../ui/dom.js";
import { figures } from "../../ui/widgets.js";
import { algorithmWords } from "../../ui/words.js";

const stageWords: Record<string, [en: string, ko: string]> = {
  partition: ["Partitioning the board", "판을 나누는 중"],
  room: ["Opening the rooms", "방을 만드는 중"],
  join: ["Joining it all up", "하나로 잇는 중"],
  reroute: ["Lengthening the route", "정답 길을 늘이는 중"],
  braid: ["Opening dead ends", "막다른 길을 뚫는 중"],
  fill: ["Filling dead ends", "막다른 길을 메우는 중"],
};

function caption({ carving, pace, time, maze }: Timeline, layers: Layers): string {
  const { look } = carving;
  if (carving.finished) {
    if (time < floodEnd && layers.distances) return t("Colour spreads from the start", "출발점에서 색이 번집니다");
    return time < timelineEnd && layers.solution
      ? t("Drawing the solution", "정답 길을 그립니다")
      : t("Finished", "완성");
  }
  if (carving.stage) return t(...(stageWords[carving.stage] ?? ["", ""]));
  const hurried = pace.hurried(carving.position);
  if (hurried === "first") return t("First walk, sped up", "첫 걷기 · 빨리 감는 중");
  if (hurried === "last") return t("Last cells, sped up", "남은 칸 찾기 · 빨리 감는 중");
  const counted = (count: number, en: string, ko: string): string => t(en, ko).replace("#", number(count));
  if (look instanceof ActiveLook) {
    return maze.params.algo === "dfs"
      ? counted(look.active.size, "Stack: #", "스택 #칸")
      : counted(look.active.size, "Active: #", "후보 #칸");
  }
  if (look instanceof WalkLook) return counted(look.walk.length - look.done, "Walk: #", "걷는 길 #칸");
  if (look instanceof FrontierLook) return counted(look.frontier.size, "Frontier: #", "가장자리 #칸");
  if (look instanceof SetsLook) return counted(Math.max(1, carving.toJoin - carving.carved), "Sets: #", "집합 #개");
  return counted(carving.carved, "Passages: #", "통로 #개");
}

/** One board with its name, its caption and its numbers. On a phone it is also a thumbnail. */
export class Card {
  readonly element: HTMLElement;
  readonly pick = h("button", { type: "button", className: "pick" });
  private readonly view = new BoardView();
  private readonly algorithm: HTMLSelectElement;
  private readonly nature = h("p", "nature");
  private readonly deadEnds = h("b");
  private readonly length = h("b");
  private readonly badge = h("p", "badge", "▼ ", h("span", "", say(captions.fewestDeadEnds)));
  private readonly caption = h("span", "caption");
  private readonly steps = h("span", "steps");
  private readonly play = h("a", "button", t("Play this", "이 미로 풀기"));

  constructor(
    private readonly recipe: Recipe,
    className: string,
    private board: number,
  ) {
    this.algorithm = algorithmSelect(recipe.app, t("Algorithm", "알고리즘"), (id) =>
      recipe.edit(() => recipe.change({ algo: recipe.algorithms().with(this.board, id).join() })),
    );
    this.algorithm.value = usualBoards[board];
    this.element = h(
      "section",
      className,
      h("header", "", h("div", "title", this.algorithm, this.nature), this.play),
      this.pick,
      this.view.element,
      figures([say(captions.deadEnds), this.deadEnds], [say(captions.length), this.length]),
      h("p", "status", this.caption, this.steps),
      this.badge,
    );
  }

  /** Makes this the card of a board, whose maze may take a while to come. */
  assign(board: number): void {
    this.board = board;
    this.algorithm.value = this.recipe.algorithms()[board];
  }

  load({ maze }: Timeline, fewest: boolean): void {
    const { name, nature: usual } = algorithmWords(maze.params.algo);
    const uneven = maze.params.algo === "wilson" && maze.features.crossings?.length;
    const nature = uneven ? t("not uniform with crossings", "교차로가 있으면 고르지 않음") : usual;
    this.element.dataset.code = maze.code;
    this.element.classList.toggle("fewest", fewest);
    this.view.element.ariaLabel = `${name}: ${nature}`;
    this.pick.textContent = name;
    this.nature.textContent = nature;
    refreshAlgorithms(this.recipe.app, this.algorithm, maze.params);
    follow(this.play, () => this.recipe.changes({ mode: "play", board: String(this.board + 1) }));
  }

  /** Makes this card choose the current board when it is touched. */
  choosable(chosen: () => void): this {
    this.pick.onclick = this.view.element.onclick = () => this.recipe.choose(this.board, chosen);
    return this;
  }

  draw(timeline: Timeline, scene: Scene, layers: Layers): void {
    const { position, length, finished } = timeline.carving;
    this.view.show(scene);
    this.element.classList.toggle("finished", finished);
    // The numbers would give the result away.
    setText(this.deadEnds, finished ? String(timeline.maze.stats.deadEnds) : "?");
    setText(this.length, finished ? String(timeline.maze.stats.solutionLength) : "?");
    setText(this.caption, caption(timeline, layers));
    const count = finished ? number(length) : `${number(position)} / ${number(length)}`;
    setText(this.steps, t(`${count} steps`, `${count}단계`));
  }
}
