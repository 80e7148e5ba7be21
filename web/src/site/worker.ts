import { EngineError, type Refusal, type Source } from "../engine/types.js";
import { Program } from "../engine/wasm.js";

export interface Job {
  program: string;
  operation: string;
  source: Source;
}

export type Outcome = { reply: ArrayBuffer } | { refusal: Refusal } | { broken: true };

let started: Promise<Program> | undefined;

async function load(program: string): Promise<Program> {
  return Program.start(await (await fetch(program)).arrayBuffer());
}

addEventListener("message", async ({ data }: MessageEvent<Job>) => {
  try {
    started ??= load(data.program);
    const reply = (await started).answer(data.operation, data.source);
    postMessage({ reply } satisfies Outcome, { transfer: [reply] });
  } catch (error) {
    postMessage((error instanceof EngineError ? { refusal: error.text } : { broken: true }) satisfies Outcome);
  }
});
