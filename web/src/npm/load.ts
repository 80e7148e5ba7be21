import { Engine } from "../engine/engine.js";
import { type Answer, startEngine } from "../engine/wasm.js";

interface FileSystem {
  readFile(url: URL): Promise<Uint8Array<ArrayBuffer>>;
}

async function readProgram(): Promise<BufferSource> {
  const url = new URL("./engine.wasm", import.meta.url);
  if (url.protocol === "file:" && typeof document === "undefined") {
    // The name is put together here so that bundlers for browsers leave it alone.
    const files: FileSystem = await import(
      /* webpackIgnore: true */ /* @vite-ignore */ ["node", "fs/promises"].join(":")
    );
    return files.readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok)
    throw new Error(`cannot load ${url} (HTTP ${response.status}): keep engine.wasm beside the scripts`);
  return response.arrayBuffer();
}

let started: Promise<Answer> | undefined;

/** Loads on first use, and tries again after a failure. */
export const engine = new Engine(async (operation, source) => {
  started ??= readProgram().then(startEngine);
  const answer = await started.catch((error) => {
    started = undefined;
    throw error;
  });
  return answer(operation, source);
});
