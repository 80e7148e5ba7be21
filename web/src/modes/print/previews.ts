import { t } from "../../i18n.js";
import { fill, h } from "../../ui/dom.js";
import { product } from "./params.js";

function captionOf(name: string, pages: number): string {
  if (name === "cover") return t("The cover: back, spine and front", "표지: 뒤표지, 책등, 앞표지");
  if (name === "answer") return t("An answer", "정답");
  if (product() === "book") return t(`Page ${name} of ${pages}`, `${pages}쪽 중 ${name}쪽`);
  return pages > 1 ? t(`Sheet ${name} of ${pages}`, `${pages}장 중 ${name}번`) : t("The sheet", "학습지");
}

/** A few pages of what will be printed. */
export class Previews {
  readonly element = h("ol", "pages");
  private urls: string[] = [];

  show(files: [name: string, bytes: Uint8Array<ArrayBuffer>][], pages: number): void {
    this.clear();
    this.element.dataset.product = product();
    const items = files.map(([name, bytes]) => {
      const [src, caption] = [
        URL.createObjectURL(new Blob([bytes], { type: "image/svg+xml" })),
        captionOf(name, pages),
      ];
      this.urls.push(src);
      const alt = t(`Preview: ${caption}`, `미리 보기: ${caption}`);
      return h("li", name === "cover" ? "cover" : "", h("img", { src, alt }), h("p", "hint", caption));
    });
    fill(this.element, ...items);
  }

  clear(): void {
    for (const url of this.urls.splice(0)) URL.revokeObjectURL(url);
    fill(this.element);
  }
}
