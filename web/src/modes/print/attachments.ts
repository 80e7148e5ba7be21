import type { Params, Source } from "../../engine/types.js";

/** The user's files outlive the mode, since a link cannot hold them. */
export const attachments: Partial<Record<"startimage" | "goalimage" | "fontfile", File>> = {};

/** Puts files after a request's own body, and says in a parameter where each lies. */
export async function withFiles({ params, body }: Source, names: (keyof typeof attachments)[]): Promise<Source> {
  const places: Params = { ...(attachments.fontfile && { font: attachments.fontfile.name }) };
  const parts = [new Blob(body ? [body] : [])];
  for (const name of names) {
    const [file, from] = [attachments[name], new Blob(parts).size];
    if (file || name === "fontfile") places[name] = `${from}-${from + (file?.size ?? 0)}`;
    if (file) parts.push(file);
  }
  const all = new Uint8Array(await new Blob(parts).arrayBuffer());
  return { params: { ...params, ...places }, body: all.length ? all : undefined };
}
