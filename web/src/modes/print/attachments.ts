import { go } from "../../address/address.js";
import type { Params, Source } from "../../engine/types.js";
import { fill, h } from "../../ui/dom.js";
import { fileButton, iconButton } from "../../ui/widgets.js";

/** The user's files outlive the mode, since a link cannot hold them. The spare font is the site's. */
export const attachments: Partial<Record<"startimage" | "goalimage" | "fontfile" | "sparefont", File>> = {};

/** Puts the files after a request's own body, and says in parameters where each lies and what it is called. */
export async function withFiles({ params, body }: Source): Promise<Source> {
  const places: Params = {};
  const parts = [new Blob(body ? [body] : [])];
  for (const [name, file] of Object.entries(attachments)) {
    if (!file) continue;
    const from = new Blob(parts).size;
    Object.assign(places, { [name]: `${from}-${from + file.size}`, [`${name}.name`]: file.name });
    parts.push(file);
  }
  const all = new Uint8Array(await new Blob(parts).arrayBuffer());
  return { params: { ...params, ...places }, body: all.length ? all : undefined };
}

interface Wording {
  control: string;
  choose: string;
  remove: string;
  accept: string;
}

/** Chooses a file, and takes it away again. */
export function attachmentField(
  name: keyof typeof attachments,
  { control, choose, remove, accept }: Wording,
  prepare = (file: File): Promise<File> => Promise.resolve(file),
): HTMLElement {
  const element = h("div", "row wide");
  const set = (file?: File): void => {
    attachments[name] = file;
    show();
    go({});
  };
  const show = (): void =>
    fill(
      element,
      fileButton(control, attachments[name]?.name ?? choose, accept, async (file) => set(await prepare(file))),
      attachments[name] && iconButton("close", remove, () => set()),
    );
  show();
  return element;
}
