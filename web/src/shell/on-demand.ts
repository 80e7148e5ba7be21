// What the first load does without. It is one file, since many small ones would together be larger.

export { Mine } from "../modes/compare/mine.js";
export { learnMode } from "../modes/learn/carving/learn.js";
export { codeMode } from "../modes/learn/code/code.js";
export { editMode } from "../modes/learn/edit/edit.js";
export { raceMode } from "../modes/learn/race/race.js";
export { searchMode } from "../modes/learn/search/search.js";
export { endlessMode } from "../modes/play/endless.js";
export { journeyMode } from "../modes/play/journey.js";
export { playMode } from "../modes/play/play.js";
export { stageMode } from "../modes/play/stage.js";
export { printMode } from "../modes/print/print.js";
export { openExportDialog } from "./export.js";
