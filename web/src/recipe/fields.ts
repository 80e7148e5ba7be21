// The table of fields of internal/recipe, as the controls use it.
import { recipeFields } from "../engine/shared.js";
import type { Params } from "../engine/types.js";
import { type Message, say, t } from "../i18n.js";
import { algorithmWords, nameOf } from "../ui/words.js";

export interface Field {
  name: string;
  type: string;
  /** An index into fieldHeadings. */
  group: number;
  default: string;
  title: Message;
  /** Those that have none are not among the further settings. */
  help?: Message;
  /** Set for a field that makes a kind of maze. */
  kind?: Message;
  kindHelp?: Message;
  /** The kinds that it applies to, each by the name of its field. A plain maze is "". */
  kinds: readonly string[];
  /** The one algorithm that it applies to. */
  algorithm?: string;
  choices?: readonly string[];
  range?: readonly [least: number, most: number];
  /** While it is set, another field must have one of some values. */
  rules: readonly { field: string; values: readonly string[]; reason: Message }[];
}

export const fields: readonly Field[] = recipeFields;

export const fieldNamed = (name: string): Field => fields[fields.findIndex((field) => field.name === name)];

export const titleOf = (name: string): string => say(fieldNamed(name).title);

/** Why a field cannot have a value beside the rest of a recipe, or "" if it can. */
export function reasonAgainst(name: string, value: string, parts: Params): string {
  const set = fields.filter((field) => !["", "0", field.default].includes(parts[field.name] ?? ""));
  const rule = set.flatMap(({ rules }) => rules).find((rule) => rule.field === name && !rule.values.includes(value));
  return value && rule ? `${t("Not here", "여기서는 안 됨")}: ${say(rule.reason)}` : "";
}

/** The columns of the page's size, whether that is given as N or as WxH. */
export function columnsOf(size = "10"): number {
  return Math.min(200, Math.max(4, Number.parseInt(size, 10)));
}

/** A value in the words and units of its control. */
export function valueWords(field: Field, value: string): string {
  if (field.range?.[0] === 0) return `${Math.round(100 * Number(value))}%`;
  if (field.type === "interval") return value.replace("-", "–") || t("To suit the board", "판에 맞게");
  return value === "0" && field.type === "count" ? t("None", "없음") : nameOf(value || field.default);
}

/** A field that has another value than the chosen one. An empty value is not used. */
export interface Adjustment {
  name: string;
  was: string;
  value: string;
}

function replacementWords({ was, value }: Adjustment): string {
  const [were, now] = [was.split(","), value.split(",")];
  const names = (ids: string[]): string[] =>
    ids.flatMap((id, i) => (were[i] === now[i] ? [] : algorithmWords(id).name));
  const [from, to] = [were, now].map((ids) => names(ids).join(", "));
  const [verb, place] = names(were).length > 1 ? ["need", "their"] : ["needs", "its"];
  return t(
    `${from} ${verb} a plain square board, so ${to} took ${place} place.`,
    `${from}: 윤곽 없는 사각형 판에서만 되므로 바꿨습니다(→ ${to}).`,
  );
}

/** Says in one line all that a choice has forced. */
export function adjustmentWords(adjusted: Adjustment[]): string {
  const isUsed = ({ name, value }: Adjustment): boolean => value !== "" || name === "shape" || name === "ends";
  const changed = adjusted
    .filter((each) => isUsed(each) && each.name !== "algo")
    .map(({ name, value }) => `${titleOf(name)} → ${valueWords(fieldNamed(name), value)}`)
    .join(", ");
  const unused = adjusted.flatMap((each) => (isUsed(each) ? [] : [titleOf(each.name)])).join(", ");
  return [
    ...adjusted.filter(({ name }) => name === "algo").map(replacementWords),
    changed && t(`Changed to fit: ${changed}.`, `설정에 맞게 바꿨습니다: ${changed}.`),
    unused &&
      t(`Kept for later, as it does not go with this: ${unused}.`, `함께 쓸 수 없어 잠시 꺼 둡니다: ${unused}.`),
  ]
    .filter(Boolean)
    .join(" ");
}
