import { t } from "../../i18n.js";
import { type Child, fill, h, setText } from "../../ui/dom.js";

/** What stands beside a lesson's board: the pseudocode with its current line lit, and the algorithm's memory. */
export class Notes {
  private readonly code = h("ol", "pseudocode");
  private readonly title = h("h2");
  private readonly memory = h("div", "memory");
  readonly element = h(
    "section",
    "panel notes",
    h("div", "stack", h("h2", "", t("Pseudocode", "의사 코드")), this.code),
    h("div", "stack recall", this.title, this.memory),
  );

  setCode(lines: string[]): void {
    fill(this.code, ...lines.map((line) => h("li", "", line)));
  }

  /** Lines count from 0, and -1 lights none. */
  show(line: number, title: string, ...memory: Child[]): void {
    [...this.code.children].forEach((item, i) => {
      item.ariaCurrent = i === line ? "step" : null;
    });
    setText(this.title, title);
    fill(this.memory, ...memory);
  }
}
