import { changesIn, changesTo, go, param, without } from "../address/address.js";
import { packFile, unpackFile } from "../address/packing.js";
import { readableFormats, readingParams } from "../engine/shared.js";
import type { Params } from "../engine/types.js";
import { t } from "../i18n.js";
import { forOwnMaze } from "../recipe/current.js";
import { h } from "../ui/dom.js";
import { isTextBox } from "../ui/keyboard.js";
import type { App } from "../ui/mode.js";
import { explain } from "../ui/notice.js";
import { asPicture } from "../ui/photo.js";
import { button, closeDialogs, field, fileButton, openDialog, select, toggle } from "../ui/widgets.js";
import { asRecorded } from "./recorded.js";

/** Whether a text is a link to this page, on whichever host. */
function isPageLink(text: string): boolean {
  const query = /^[\w.:/[\]%~@-]*([?#].+=.*)$/.exec(text)?.[1];
  return query !== undefined && ["code", "file", "seed", "mode"].some((name) => name in changesIn(query));
}

/** Opens a link, a maze code or a file. It goes to a maze only once the engine has read it. */
async function open(app: App, content: Blob, options: Params): Promise<void> {
  const { engine } = app;
  // Mail and paper break long lines.
  const text = (await content.slice(0, 2 << 20).text()).replace(/\s+/g, "");
  const asGiven = Object.keys(options).length === 0;
  if (asGiven && isPageLink(text)) return go(changesTo(text.slice(text.search(/[?#]/))));
  if (asGiven && /^w\d+-[\w-]+$/i.test(text)) {
    const { code } = (await engine.ask<Params>("world", { params: { world: text } })).value;
    return go({ mode: "play", world: code, place: null });
  }
  const recorded = await asRecorded(content);
  if (recorded) {
    // The link then holds the maze and not the picture, which could be too large for it.
    const body = new Uint8Array(await recorded.arrayBuffer());
    const reply = await engine.ask<string | null>("recorded", { params: options, body });
    if (reply.value !== null) return open(app, new Blob([reply.value || reply.bytes("json")]), {});
  }
  const picture = await asPicture(engine, recorded ?? content);
  const file = await packFile(picture ?? content);
  const fresh = forOwnMaze();
  const [solving, asFile] = [
    { mode: "learn", view: "solve" },
    { ...without(readingParams), ...options, file },
  ];
  // A picture that the engine cannot make out is shown too, so that its ends can be tapped.
  if (picture) return go({ ...fresh, ...solving, ...asFile });
  // The engine tells a wrapped code from a maze under its code, but offline its file readers may be missing.
  const bare = asGiven && /^m\d+-[\w-]+$/i.test(text) && (await content.text()).trim() === text;
  const { code } = await engine.maze(
    bare ? { params: { code: text } } : { params: options, body: await unpackFile(file) },
  );
  go({ ...fresh, ...(param("mode") !== "play" && solving), ...(code && asGiven ? { code } : asFile) });
}

/** Asks for a maze, with ways to overrule what the reader would guess. */
export function openOpenDialog(app: App, given?: Blob, failure = ""): void {
  let content = given;
  const problem = h("p", { className: "problem", role: "alert" }, failure);
  const file = fileButton("file", t("Choose a file…", "파일 고르기…"), "", (chosen) => {
    content = chosen;
    void submit();
  });
  const text = h("textarea", { name: "text", rows: 6, spellcheck: false, wrap: "off" });
  const format = select("format", [
    ["", t("Tell from the content", "내용을 보고 판단")],
    ...readableFormats.map((name): [string, string] => [name, name]),
  ]);
  const placeholders = { wall: "#, dark, light", start: "x,y", goal: "x,y", grid: "10x10" };
  const [wall, start, goal, grid] = Object.entries(placeholders).map(([name, placeholder]) =>
    h("input", { name, placeholder }),
  );
  const fold = toggle("fold", t("Fold tiles into thin walls", "타일을 얇은 벽으로 접기"));
  const submit = async (): Promise<void> => {
    if (!content) {
      problem.textContent = t(
        "Choose a file, or paste a maze or its code.",
        "파일을 고르거나, 미로나 미로 코드를 붙여 넣으세요.",
      );
      return;
    }
    const set = [format, wall, start, goal, grid].filter(({ value }) => value).map(({ name, value }) => [name, value]);
    try {
      await open(app, content, Object.fromEntries(fold.input.checked ? [...set, ["fold", "1"]] : set));
      dialog.close();
    } catch (error) {
      problem.textContent = explain(error);
    }
  };
  text.oninput = () => {
    content = text.value ? new Blob([text.value]) : undefined;
  };
  const dialog = openDialog(
    t("Open a maze", "미로 열기"),
    h(
      "p",
      "hint",
      t(
        "A maze code, a link, JSON, tile text, 0/1 CSV, a Tiled map, micromouse, a Moving AI map or a picture or photo. You can also drop or paste one anywhere on the page.",
        "미로 코드, 링크, JSON, 타일 텍스트, 0/1 CSV, Tiled 지도, 마이크로마우스, Moving AI 지도, 그림이나 사진을 열 수 있습니다. 페이지 아무 곳에나 끌어다 놓거나 붙여 넣어도 됩니다.",
      ),
    ),
    file,
    field(t("Or paste it here", "또는 여기에 붙여 넣기"), text),
    h(
      "details",
      { open: failure !== "" },
      h("summary", "", t("If it is read wrongly", "잘못 읽혔다면")),
      h(
        "div",
        "fields",
        field(t("Format", "형식"), format),
        field(t("Wall", "벽 표시"), wall),
        field(t("Start", "출발"), start),
        field(t("Goal", "도착"), goal),
        field(t("Size of a list of edges", "간선 목록의 판 크기"), grid),
        fold.element,
      ),
    ),
    problem,
    button(t("Open", "열기"), submit, "primary"),
  );
}

export function acceptDropsAndPastes(app: App): void {
  const take = (event: Event, data: DataTransfer | null): void => {
    const content =
      data?.files[0] ?? (data?.getData("text/plain") ? new Blob([data.getData("text/plain")]) : undefined);
    if (!content || (isTextBox(event.target) && !data?.files[0])) return;
    event.preventDefault();
    closeDialogs();
    open(app, content, {}).catch((error) => openOpenDialog(app, content, explain(error)));
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData));
}
