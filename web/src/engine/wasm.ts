import install from "go-wasm-exec";
import { type Bytes, EngineError, type Source } from "./types.js";

interface Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** What the loader and then the program add to their global object. A string is a refusal, as JSON. */
interface Scope {
  Go: new () => Go;
  answer(operation: string, query: string, body: Bytes): Bytes | string;
  quick(operation: string, id: number, ...numbers: number[]): number | number[] | string;
}

function accepted<T>(result: T | string): T {
  if (typeof result === "string") throw new EngineError(JSON.parse(result));
  return result;
}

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
  private constructor(private readonly scope: Scope) {}

  static async start(code: BufferSource): Promise<Program> {
    // The loader plants fs, process and path on its global object, so it gets one of its own.
    const scope = { crypto, performance, TextEncoder, TextDecoder, Object, Array, Uint8Array, Date } as object as Scope;
    install(scope);
    const go = new scope.Go();
    // This returns once the program waits for calls.
    void go.run((await WebAssembly.instantiate(code, go.importObject)).instance);
    return new Program(scope);
  }

  answer(operation: string, { params, body = new Uint8Array() }: Source): ArrayBuffer {
    return accepted(this.scope.answer(operation, new URLSearchParams(params).toString(), body)).buffer;
  }

  /** Only the npm package's program has this. */
  quick(operation: string, id: number, ...numbers: number[]): number[] {
    // Go would panic at anything else, and stay dead.
    checkNumbers(`numbers in ${operation}`, ...numbers);
    const result = accepted(this.scope.quick(operation, id, ...numbers));
    return typeof result === "number" ? [result] : result;
  }
}
