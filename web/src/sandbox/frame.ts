// The script of the sandboxed frame. It has no origin and no network, and neither has a worker that it starts.
import type { Job, Outcome } from "./protocol.js";

/** worker.ts, as the build bundled it. */
declare const WORKER_SCRIPT: string;

const find = ["carve", "solve"].map((name) => `typeof ${name}=="undefined"?undefined:${name}`).join();
const prelude = `"use strict";${WORKER_SCRIPT};`;
const linesBefore = prelude.split("\n").length;

function start(script: string): Worker {
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(address);
  const { terminate } = worker;
  worker.terminate = () => {
    terminate.call(worker);
    URL.revokeObjectURL(address);
  };
  return worker;
}

/** The port gets word that the job has begun, and then one outcome. Any message on it stops the job. */
function run(job: Job, port: MessagePort): void {
  port.postMessage("begun");
  let worker = start(`${prelude}self.load=()=>{\n${job.source}\n;return[${find}]}`);
  const finish = (outcome: unknown): void => {
    worker.onmessage = worker.onerror = null;
    worker.terminate();
    port.postMessage(outcome);
    port.close();
  };
  const refuse = ({ message, lineno }: ErrorEvent): void => {
    const line = Math.max(0, Math.min(lineno - linesBefore, job.source.trimEnd().split("\n").length)) || 0;
    const fault = { kind: "syntax", detail: String(message ?? "SyntaxError").replace(/^Uncaught /, ""), line } as const;
    finish({ solves: false, events: new Int32Array(), texts: [], fault } satisfies Outcome);
  };
  port.onmessage = () => finish(null);
  worker.onmessage = ({ data }) => finish(data);
  // Inside the wrapper a stray brace is an error somewhere else, so the code is parsed again by itself, and not run.
  // Firefox gives the line only for eval, and Safari only for a script.
  const alone = `"use strict";throw 0;${"\n".repeat(linesBefore)}${job.source}`;
  const parse = (wrapped: ErrorEvent, [script, ...others]: string[]): void => {
    worker.terminate();
    worker = start(script);
    worker.onerror = (event) => {
      event.preventDefault();
      if (event.lineno > linesBefore) refuse(event);
      else if (others.length) parse(wrapped, others);
      else refuse(wrapped);
    };
  };
  worker.onerror = (wrapped) => {
    wrapped.preventDefault();
    parse(wrapped, [alone, `(0,eval)(${JSON.stringify(alone)})`]);
  };
  worker.postMessage({ job, linesBefore });
}

addEventListener("message", ({ source, data, ports }) => {
  if (source === parent.parent) run(data, ports[0]);
});
