import { elementsScript } from "../engine/script-name.js";

export const filesProgram = "files.wasm";
export const fontFile = "NanumGothic.ttf";

/** Each is larger than all the rest of the site, so it is stored only once someone has wanted it. */
export const whenWanted = [filesProgram, fontFile, elementsScript];
