import install from "go-wasm-exec";
import { quickOperations } from "./shared.js";
import { type Bytes, EngineError, type Source } from "./types.js";

interface Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** What the loader and then the program add to their global object. A string is a refusal, as JSON. */
interface Scope {
  Go: new () => Go;
  answer(operation: string, query: string, body: Bytes): Bytes | string;
}

/** What the module exports. Only the npm package's has quick, which returns the address of its answer. */
interface Exports {
  mem: WebAssembly.Memory;
  quick(operation: number, id: number, a?: number, b?: number, c?: number, d?: number, e?: number): number;
}

export type QuickOperation = (typeof quickOperations)[number];

function described(value: unknown): string {
  if (Array.isArray(value)) return "an array";
  if (typeof value === "string") return `the string "${value}"`;
  if (typeof value === "bigint") return `the bigint ${value}n`;
  return String(value);
}

export function checkNumbers(wanted: string, ...values: unknown[]): void {
  for (const value of values) {
    if (typeof value !== "number") throw new TypeError(`expected ${wanted}, but got ${described(value)}`);
  }
}

/** A running WebAssembly build of the engine. It needs no DOM. */
export class Program {
  private memory = new Float64Array();

  private constructor(
    private readonly scope: Scope,
    private readonly exports: Exports,
  ) {}

  static async start(code: BufferSource): Promise<Program> {
    // The loader plants fs, process and path on its global object, so it gets one of its own.
    const scope = { crypto, performance, TextEncoder, TextDecoder, Object, Array, Uint8Array, Date } as object as Scope;
    install(scope);
    const go = new scope.Go();
    const { instance } = await WebAssembly.instantiate(code, go.importObject);
    // This returns once the program waits for calls.
    void go.run(instance);
    return new Program(scope, instance.exports as object as Exports);
  }

  answer(operation: string, { params, body = new Uint8Array() }: Source): ArrayBuffer {
    const result = this.scope.answer(operation, new URLSearchParams(params).toString(), body);
    if (typeof result === "string") throw new EngineError(JSON.parse(result));
    return result.buffer;
  }

  quick(operation: QuickOperation, id: number, ...numbers: number[]): number[] {
    for (const number of numbers) if (typeof number !== "number") checkNumbers(`numbers in ${operation}`, number);
    const at = this.exports.quick(quickOperations.indexOf(operation), id, ...numbers) >>> 3;
    // A view is emptied when the memory grows.
    if (this.memory.length === 0) this.memory = new Float64Array(this.exports.mem.buffer);
    const { memory } = this;
    if (memory[at] < 0) this.answer("refusal", { params: {} });
    const answer = new Array<number>(memory[at]);
    for (let i = 0; i < answer.length; i++) answer[i] = memory[at + 1 + i];
    return answer;
  }
}
