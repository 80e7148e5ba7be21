import { type Bytes, EngineError } from "../engine/types.js";

const mostPacked = 1 << 20;
export const mostUnpacked = 32 << 20;

const tooLarge = new EngineError({
  en: "This file is too large for the page, which keeps it in the link: up to 1 MiB once compressed. The command line takes larger ones.",
  ko: "파일이 너무 큽니다. 페이지는 파일을 링크에 담기 때문에 압축해서 1 MiB까지만 됩니다. 더 큰 파일은 명령줄에서 여세요.",
  param: "file",
});

const damaged = new EngineError({
  en: "The maze in this link is damaged, perhaps cut short. Ask for the link again, or open the file.",
  ko: "링크에 담긴 미로가 손상되었습니다. 중간에 잘렸을 수 있으니 링크를 다시 받거나 파일을 여세요.",
  param: "file",
});

export function toBase64(bytes: Uint8Array): string {
  const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(text).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function fromBase64(text: string): Bytes {
  return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
}

async function collect(stream: ReadableStream<Bytes>, most: number): Promise<Bytes> {
  const chunks: Bytes[] = [];
  const reader = stream.getReader();
  for (let size = 0, read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    size += read.value.length;
    if (size > most) throw tooLarge;
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** Writes a file as text for the address: deflated, in URL-safe base 64. */
export async function packFile(file: Blob): Promise<string> {
  if (file.size > mostUnpacked) throw tooLarge;
  if (file.size === 0) {
    throw new EngineError({
      en: "The file is empty. Choose one with a maze in it.",
      ko: "빈 파일입니다. 미로가 든 파일을 고르세요.",
    });
  }
  return toBase64(await collect(file.stream().pipeThrough(new CompressionStream("deflate")), mostPacked));
}

export async function unpackFile(text: string): Promise<Bytes> {
  try {
    return await collect(
      new Blob([fromBase64(text)]).stream().pipeThrough(new DecompressionStream("deflate")),
      mostUnpacked,
    );
  } catch (error) {
    throw error === tooLarge ? error : damaged;
  }
}
