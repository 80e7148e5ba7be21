import { note, param } from "../address/address.js";
import { t } from "../i18n.js";
import { h } from "../ui/dom.js";
import { button, field, fileButton, openDialog, toggle } from "../ui/widgets.js";
import { type Bitmap, blankBitmap, decodeBitmap, encodeBitmap } from "./bitmap.js";
import { PixelEditor } from "./pixel-editor.js";
import { cutShades, imageShades, type Shades, usualThreshold, wordShades } from "./shades.js";

/** What was in the editor when it was last closed without using it, and the mask that it began from. */
let draft: { from: string; bitmap: Bitmap; word: string } | undefined;

/** Lets the user paint a mask, or make one from a word or an image. It is for an outline, or for a hidden picture. */
export function openMaskEditor(current: string, hidden: boolean, use: (mask: string) => void): void {
  const eraser = toggle("erase", t("Eraser", "지우개"));
  const resumed =
    draft?.from === current ? draft : { bitmap: decodeBitmap(current), word: (current && param("word")) ?? "" };
  const filler = toggle("fill", t("Fill the inside", "안쪽 채우기"), () => editor.underlay());
  const editor = new PixelEditor(
    resumed.bitmap ?? blankBitmap(24, 32),
    () => eraser.input.checked,
    () => filler.input.checked,
  );
  const problem = h("p", { className: "problem", role: "alert" });
  const threshold = h("input", {
    type: "range",
    name: "threshold",
    min: "0",
    max: "254",
    value: String(usualThreshold),
    disabled: true,
  });
  const take = (shades: Shades, filled = false): void => {
    const cut = (): Bitmap => cutShades(shades, threshold.valueAsNumber);
    [threshold.disabled, problem.textContent, filler.input.checked] = [false, "", filled];
    threshold.oninput = () => editor.underlay(cut());
    editor.set(cut());
  };
  const clear = (): void => {
    [threshold.disabled, word.value, filler.input.checked] = [true, "", false];
    editor.set(blankBitmap(24, 32));
  };
  const load = async (file: File): Promise<void> => {
    const image = await imageShades(file);
    if (image) {
      word.value = "";
      take(image.shades, image.isLineDrawing);
    } else
      problem.textContent = t(
        "That is not an image that this browser can open. Try a PNG or a JPEG.",
        "이 브라우저에서 열 수 없는 그림입니다. PNG나 JPEG를 써 보세요.",
      );
  };
  const word = h("input", {
    name: "word",
    maxLength: 16,
    value: resumed.word,
    oninput: () => word.value.trim() && take(wordShades(word.value.trim())),
  });
  const file = fileButton("image", t("Choose an image…", "그림 고르기…"), "image/*", load);
  const finish = (): void => {
    if (editor.bitmap.on.includes(1)) {
      dialog.close();
      note({ word: word.value.trim() || null });
      use(encodeBitmap(editor.bitmap));
    } else
      problem.textContent = t(
        "Nothing is painted yet. Paint a shape, type a word or choose an image.",
        "아직 칠한 곳이 없습니다. 모양을 칠하거나, 글자를 쓰거나, 그림을 고르세요.",
      );
  };
  const [title, effect, accept] = hidden
    ? [
        t("Make a hidden picture", "숨은 그림 만들기"),
        t("The solution fills the light part.", "밝은 부분을 정답 길로 채웁니다."),
        t("Hide this picture", "이 그림 숨기기"),
      ]
    : [
        t("Make an outline", "윤곽 만들기"),
        t("The maze fills the light part.", "밝은 부분에 미로가 들어갑니다."),
        t("Use this outline", "이 윤곽 쓰기"),
      ];
  const dialog = openDialog(
    title,
    h(
      "p",
      "hint",
      `${effect} ${t("Paint it, type a word, or drop or paste an image.", "직접 칠하거나, 글자를 쓰거나, 그림을 끌어다 놓거나 붙여 넣으세요.")}`,
    ),
    editor.canvas,
    h(
      "div",
      "row",
      eraser.element,
      filler.element,
      button(t("Invert", "반전"), () => editor.invert()),
      button(t("Clear", "모두 지우기"), clear),
    ),
    h(
      "div",
      "fields",
      field(t("Word, up to 16 letters", "글자 (16자까지)"), word),
      field(t("Leave out faint parts", "흐린 부분 빼기"), threshold),
    ),
    file,
    problem,
    button(accept, finish, "primary"),
  );
  // While the editor is open it takes all that is dropped or pasted, which the page would open as a maze.
  const open = new AbortController();
  const receive = (event: Event, data: DataTransfer | null): void => {
    event.stopPropagation();
    if (data?.files[0] || event.target !== word) event.preventDefault();
    if (data?.files[0]) void load(data.files[0]);
  };
  const first = { capture: true, signal: open.signal };
  addEventListener("drop", (event) => dialog.open && receive(event, event.dataTransfer), first);
  addEventListener("paste", (event) => dialog.open && receive(event, event.clipboardData), first);
  dialog.addEventListener("close", () => {
    open.abort();
    draft = { from: current, bitmap: editor.bitmap, word: word.value };
  });
}
