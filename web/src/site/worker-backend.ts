import { type Backend, EngineError } from "../engine/types.js";
import { filesProgram } from "./large-files.js";
import type { Job, Outcome } from "./worker.js";

const fileOperations = ["formats", "export", "book", "sheets"];

const broken = new EngineError(
  {
    en: "The maze engine could not be loaded. Check the connection, then try again.",
    ko: "미로 엔진을 불러오지 못했습니다. 인터넷 연결을 확인한 뒤 다시 시도하세요.",
  },
  true,
);

/** One job at a time goes to the worker, so that those given up while waiting cost nothing. */
function queueFor(program: string, used: (program: string) => void): Backend {
  let worker: Worker | undefined;
  let last: Promise<unknown> = Promise.resolve();
  const run = (job: Job, signal?: AbortSignal): Promise<ArrayBuffer> =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const stop = (reason: unknown): void => {
        worker?.terminate();
        worker = undefined;
        reject(reason);
      };
      // Most jobs end sooner than a new worker would start.
      let patience = 0;
      const abandon = (): void => {
        patience = setTimeout(() => stop(signal?.reason), 500);
      };
      signal?.addEventListener("abort", abandon);
      used(program);
      worker ??= new Worker("worker.js");
      worker.onerror = () => stop(broken);
      worker.onmessage = ({ data }: MessageEvent<Outcome>) => {
        signal?.removeEventListener("abort", abandon);
        clearTimeout(patience);
        if ("reply" in data) resolve(data.reply);
        else if ("refusal" in data) reject(new EngineError(data.refusal));
        else stop(broken);
      };
      worker.postMessage(job);
    });
  return (operation, source, signal) => {
    const answer = last.then(() => run({ program, operation, source }, signal));
    last = answer.catch(() => undefined);
    return answer;
  };
}

/** Asks the engine as WebAssembly. The half that knows files and PDF loads when first wanted. */
export function workerBackend(used: (program: string) => void): Backend {
  const [core, files] = [queueFor("engine.wasm", used), queueFor(filesProgram, used)];
  return (operation, source, signal) =>
    (source.body || fileOperations.includes(operation) ? files : core)(operation, source, signal);
}
