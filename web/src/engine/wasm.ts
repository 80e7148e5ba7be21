import "go-wasm-exec";
import { type Bytes, EngineError, type Source } from "./types.js";

/** What the Go program hands over: a reply's bytes, or a refusal as JSON. */
type Call = (operation: string, query: string, body: Bytes, done: (result: Bytes | string) => void) => void;

declare class Go {
  argv: string[];
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

export type Answer = (operation: string, source: Source) => Promise<ArrayBuffer>;

/** Starts a WebAssembly build of the engine. It needs no DOM. */
export async function startEngine(program: BufferSource): Promise<Answer> {
  const go = new Go();
  const { instance } = await WebAssembly.instantiate(program, go.importObject);
  // A Go program can reach the outside only through a global, which is gone again at once.
  const mailbox = `mazeEngine${Math.random()}`;
  const call = await new Promise<Call>((resolve) => {
    Reflect.set(globalThis, mailbox, resolve);
    go.argv = ["maze", mailbox];
    void go.run(instance);
  });
  Reflect.deleteProperty(globalThis, mailbox);
  return (operation, { params, body }) =>
    new Promise((resolve, reject) => {
      call(operation, new URLSearchParams(params).toString(), body ?? new Uint8Array(), (result) =>
        typeof result === "string" ? reject(new EngineError(JSON.parse(result))) : resolve(result.buffer),
      );
    });
}
