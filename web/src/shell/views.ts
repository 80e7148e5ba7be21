import { note, param } from "../address/address.js";
import { embedded } from "../address/embedding.js";
import { EngineError } from "../engine/types.js";
import { t } from "../i18n.js";
import { compareMode } from "../modes/compare/compare.js";
import { nothingAskedFor } from "../recipe/current.js";
import type { App, Mode } from "../ui/mode.js";

export type View = (app: App) => Mode;

/** A browser does not fetch a failed script again, so only a reload can mend this. */
export const notLoaded = new EngineError(
  {
    en: "This part of the page could not be loaded. Check the connection, or start “maze serve” again, then try again.",
    ko: "페이지의 이 부분을 불러오지 못했습니다. 연결을 확인하거나 “maze serve”를 다시 켠 뒤 다시 시도하세요.",
  },
  true,
);

/** Fetches the code of every view but Compare. */
export const onDemand = (): Promise<typeof import("./on-demand.js")> =>
  import("./on-demand.js").catch(() => Promise.reject(notLoaded));

const compareView: View = (app) => compareMode(app, async () => (await onDemand()).Mine);

async function learnView(): Promise<View> {
  const { searchMode, raceMode, editMode, codeMode, learnMode } = await onDemand();
  const views = new Map(Object.entries({ search: searchMode, solve: raceMode, edit: editMode, code: codeMode }));
  return views.get(param("view") ?? "") ?? learnMode;
}

async function playView(): Promise<View> {
  const { endlessMode, stageMode, journeyMode, playMode } = await onDemand();
  if (param("world") !== undefined) return endlessMode;
  if (param("stage")) return stageMode;
  // The map leads to other views, which a frame does not offer.
  if (embedded || (param("stage") === undefined && !nothingAskedFor())) return playMode;
  if (modeId() === "play") note({ stage: "" });
  return journeyMode;
}

export const modes: Record<string, { name(): string; view(): Promise<View> }> = {
  compare: { name: () => t("Compare", "비교"), view: async () => compareView },
  learn: { name: () => t("Learn", "배우기"), view: learnView },
  play: { name: () => t("Play", "풀기"), view: playView },
  ...(!embedded && { print: { name: () => t("Print", "인쇄"), view: async () => (await onDemand()).printMode } }),
};

/** Whether a mode, with the view that is in the address, opens on the maze that all modes share. */
export const takesCurrentMaze = (id: string): boolean =>
  id === "learn" ? ["solve", "edit"].includes(param("view") ?? "") : id !== "compare";

/** The mode that the address names. */
export function modeId(): string {
  const id = param("mode") ?? "compare";
  if (Object.hasOwn(modes, id)) return id;
  const known = Object.keys(modes).join(", ");
  throw new EngineError(
    embedded
      ? {
          en: `mode “${id}” cannot be embedded: choose one of ${known}`,
          ko: `“${id}” 화면은 다른 페이지에 넣을 수 없습니다. ${known} 중에서 고르세요`,
          param: "mode",
        }
      : {
          en: `unknown mode “${id}”: choose one of ${known}`,
          ko: `알 수 없는 화면 “${id}”: ${known} 중에서 고르세요`,
          param: "mode",
        },
  );
}
