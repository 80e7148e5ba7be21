import { EngineError, type Refusal, type Source } from "../engine/types.js";
import { Program } from "../engine/wasm.js";

export interface Job {
  program: string;
  operation: string;
  source: Source;
}

export type Outcome = { reply: ArrayBuffer } | { refusal: Refusal } | { broken: true };

let started: Promise<Program> | undefined;

const forbidden = new EngineError({
  en: "This site's content security policy, or a setting of the browser, forbids WebAssembly. The site's owner must add 'wasm-unsafe-eval' to its script-src.",
  ko: "이 사이트의 콘텐츠 보안 정책이나 브라우저 설정이 WebAssembly를 막고 있습니다. 사이트 운영자가 script-src에 'wasm-unsafe-eval'을 넣어야 합니다.",
});

async function load(program: string): Promise<Program> {
  try {
    // The empty module fails only where none may run.
    await WebAssembly.compile(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
  } catch {
    throw forbidden;
  }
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
