import { t } from "../i18n.js";
import { h } from "../ui/dom.js";
import { button, field, fileButton, openDialog, toggle } from "../ui/widgets.js";
import {
  type Bitmap,
  blankBitmap,
  cutShades,
  decodeBitmap,
  encodeBitmap,
  imageShades,
  rimIsOn,
  type Shades,
  wordShades,
} from "./bitmap.js";
import { PixelEditor } from "./pixel-editor.js";

/** What was in the editor when the editor was last closed without using it, and the mask that it began from. */
let draft: { from: string; bitmap: Bitmap } | undefined;

/** Lets the user paint a mask, or make one from a word or an image. */
export function openMaskEditor(current: string, use: (mask: string) => void): void {
  const eraser = toggle("erase", t("Eraser", "지우개"));
  const editor = new PixelEditor(
    (draft?.from === current ? draft.bitmap : decodeBitmap(current)) ?? blankBitmap(24, 32),
    () => eraser.input.checked,
  );
  const problem = h("p", { className: "problem", role: "alert" });
  const threshold = h("input", {
    type: "range",
    name: "threshold",
    min: "0",
    max: "254",
    value: "127",
    disabled: true,
  });
  let inverted = false;
  const take = (shades: Shades, darkIsOn: boolean): void => {
    const cut = (): Bitmap => cutShades(shades, threshold.valueAsNumber, inverted);
    [inverted, threshold.disabled, problem.textContent] = [darkIsOn, false, ""];
    threshold.oninput = () => editor.underlay(cut());
    editor.set(cut());
  };
  const invert = (): void => {
    inverted = !inverted;
    editor.invert();
  };
  const clear = (): void => {
    threshold.disabled = true;
    editor.set(blankBitmap(24, 32));
  };
  const load = async (file?: File): Promise<void> => {
    try {
      if (!file) return;
      const shades = await imageShades(file);
      // What runs round the picture's edge is its background, light or dark.
      take(shades, rimIsOn(cutShades(shades, threshold.valueAsNumber, false)));
    } catch {
      problem.textContent = t(
        "That is not an image that this browser can open. Try a PNG or a JPEG.",
        "이 브라우저에서 열 수 없는 그림입니다. PNG나 JPEG를 써 보세요.",
      );
    }
  };
  const word = h("input", {
    name: "word",
    maxLength: 16,
    oninput: () => word.value.trim() && take(wordShades(word.value.trim()), false),
  });
  const file = fileButton("image", t("Choose an image…", "그림 고르기…"), "image/*", load);
  const finish = (): void => {
    if (editor.bitmap.on.includes(1)) {
      dialog.close();
      use(encodeBitmap(editor.bitmap));
    } else
      problem.textContent = t(
        "The mask is empty. Paint where the maze should be.",
        "마스크가 비어 있습니다. 미로가 들어갈 자리를 칠하세요.",
      );
  };
  const dialog = openDialog(
    t("Make a mask", "마스크 만들기"),
    h(
      "p",
      "hint",
      t(
        "The maze fills the light part. Paint it, type a word, or drop an image here.",
        "밝은 부분에 미로가 들어갑니다. 직접 칠하거나, 글자를 쓰거나, 그림을 끌어다 놓으세요.",
      ),
    ),
    editor.canvas,
    h("div", "row", eraser.element, button(t("Invert", "반전"), invert), button(t("Clear", "모두 지우기"), clear)),
    h("div", "fields", field(t("Word", "글자"), word), field(t("Threshold", "기준 밝기"), threshold), file),
    problem,
    button(t("Use this mask", "이 마스크 쓰기"), finish, "primary"),
  );
  dialog.addEventListener("close", () => {
    draft = { from: current, bitmap: editor.bitmap };
  });
  dialog.ondrop = (event) => {
    event.preventDefault();
    event.stopPropagation();
    void load(event.dataTransfer?.files[0]);
  };
}
