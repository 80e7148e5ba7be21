// A pupil's code, which stands in the address, and whether it may run.
import { type Changes, param } from "../address/address.js";
import { fromBase64, toBase64 } from "../address/packing.js";
import { EngineError } from "../engine/types.js";
import { firstExample } from "./examples.js";

/** The code that Run has been pressed on. A reload forgets it, since the address may then be someone else's. */
const allowed = new Set<string>();

const damaged = new EngineError({
  en: "The code in this link is damaged. Ask for the link again.",
  ko: "링크에 담긴 코드가 손상되었습니다. 링크를 다시 받으세요.",
  param: "program",
});

/** It is not compressed, so that each key can write it at once. */
export const withSource = (source: string): Changes => ({ program: toBase64(new TextEncoder().encode(source)) });

export function sourceInAddress(): string {
  const packed = param("program");
  try {
    return packed === undefined ? firstExample() : new TextDecoder().decode(fromBase64(packed));
  } catch {
    throw damaged;
  }
}

export function allow(source: string): void {
  allowed.add(source);
}

/** With no code in the address, it is our own example. */
export const mayRun = (source: string): boolean => param("program") === undefined || allowed.has(source);
