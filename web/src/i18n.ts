export type Lang = "en" | "ko";

/** A text in both languages, as the engine sends it too. */
export type Message = Readonly<Record<Lang, string>>;

let current: Lang = "en";

export function lang(): Lang {
  return current;
}

/** Takes the first of the wanted language tags that exists here. */
export function chooseLang(wanted: readonly (string | null | undefined)[]): Lang {
  const known = wanted.map((tag) => tag?.toLowerCase().split("-")[0]).find((tag) => tag === "en" || tag === "ko");
  current = known === "ko" ? "ko" : "en";
  return current;
}

/** Both wordings stand where a text is used, so that neither can be forgotten. */
export function t(en: string, ko: string): string {
  return current === "ko" ? ko : en;
}

export function say(message: Message): string {
  return message[current];
}

/** Both languages write 1,234.5. Intl would do the same, too slowly for every frame. */
export function number(value: number): string {
  return String(Math.round(value * 10) / 10).replace(/\B(?=(\d{3})+\b)/g, ",");
}
