import { EngineError, type Refusal, type Source } from "../engine/types.js";
import { type Answer, startEngine } from "../engine/wasm.js";

export interface Job {
  program: string;
  operation: string;
  source: Source;
}

export type Outcome = { reply: ArrayBuffer } | { refusal: Refusal } | { broken: true };

let started: Promise<Answer> | undefined;

async function load(program: string): Promise<Answer> {
  return startEngine(await (await fetch(program)).arrayBuffer());
}

addEventListener("message", async ({ data }: MessageEvent<Job>) => {
  try {
    started ??= load(data.program);
    const reply = await (await started)(data.operation, data.source);
    postMessage({ reply } satisfies Outcome, { transfer: [reply] });
  } catch (error) {
    postMessage((error instanceof EngineError ? { refusal: error.text } : { broken: true }) satisfies Outcome);
  }
});
