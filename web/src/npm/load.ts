import { Engine } from "../engine/engine.js";
import { Program } from "../engine/wasm.js";

/** The engine comes as a script, since bundlers and test runners each lose a .wasm file in their own way. */
async function unpack(): Promise<ArrayBuffer> {
  const text = atob((await import("packed-engine")).default);
  const packed = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  return new Response(new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

let started: Promise<Program> | undefined;

/** Loads on first use, and tries again after a failure. */
export function program(): Promise<Program> {
  started ??= unpack()
    .then(Program.start)
    .catch((error) => {
      started = undefined;
      throw error;
    });
  return started;
}

export const engine = new Engine(async (operation, source) => (await program()).answer(operation, source));
