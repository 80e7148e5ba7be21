import { longNames } from "../engine/shared.js";
import type { Bytes, Params, Source } from "../engine/types.js";
import type { Recipe, SavedMaze, Spec, WorldSpec } from "./types.js";

const isSpecField = (name: string): boolean =>
  name === "roomSize" || (Object.hasOwn(longNames, name) && !["algo", "size", "room-size"].includes(name));

export function paramsOf({ algorithm, width, height = width, roomSize, ...rest }: Partial<Spec>): Params {
  const unknown = Object.keys(rest).find((name) => !isSpecField(name));
  if (unknown) throw new TypeError(`a spec has no field "${unknown}": see Spec for those that it has`);
  if (typeof rest.seed === "number" && !(Number.isSafeInteger(rest.seed) && rest.seed >= 0)) {
    throw new RangeError(`seed ${rest.seed} is not an exact whole number from 0: give a bigint or a string`);
  }
  for (const end of [rest.start, rest.goal]) {
    if (Object(end) === end && !Array.isArray(end)) throw new TypeError("a spec's start and goal are [x, y]");
  }
  const fields = Object.entries({
    ...rest,
    algo: algorithm,
    "room-size": Array.isArray(roomSize) ? roomSize.join("-") : roomSize,
    size: height === undefined ? height : `${width}x${height}`,
  });
  return Object.fromEntries(
    fields.filter(([, value]) => value !== undefined).map(([name, value]) => [name, String(value)]),
  );
}

export function worldParamsOf(recipe: WorldSpec | string | { code: string }): Params {
  if (typeof recipe === "string") return { world: recipe };
  if (Object(recipe) !== recipe)
    throw new TypeError(`${recipe} is no world: give a spec, such as { seed: 7 }, or a code`);
  const allowed = "code" in recipe ? ["code"] : ["seed", "braid"];
  const other = Object.keys(recipe).find((name) => !allowed.includes(name));
  if (other) throw new TypeError(`a world has no field "${other}" here: give seed and braid, or else its code alone`);
  return "code" in recipe ? { world: recipe.code } : paramsOf(recipe);
}

/** JSON.stringify writes a Uint8Array as an object with a key for each index. */
function bytesOf(cells: unknown): Bytes {
  if (ArrayBuffer.isView(cells) && cells.constructor === Uint8Array) return cells as Bytes;
  return Uint8Array.from(Object.values(Object(cells)), (sides, cell) => {
    if (sides !== (Number(sides) & 255)) throw new RangeError(`cell ${cell} is ${sides}: give its open sides as bits`);
    return Number(sides);
  });
}

const saved = (json: string): Source => ({
  params: { json: "1" },
  body: Uint8Array.from(new TextEncoder().encode(json)),
});

/** The request for whatever a caller may pass as a maze. */
export function sourceOf(recipe: Recipe | SavedMaze | { toJSON(): SavedMaze }): Source {
  if (typeof recipe === "string") {
    return recipe.trim().startsWith("{") ? sourceOf(JSON.parse(recipe.trim())) : { params: { code: recipe } };
  }
  if (Object(recipe) !== recipe) throw new TypeError(`${recipe} is no maze: give a spec, a code or saved JSON`);
  if ("then" in recipe) throw new TypeError("this is a promise, not a maze: await it first");
  if ("exits" in recipe && "level" in recipe)
    throw new TypeError("this is a world's window, not a maze: call its level()");
  if (ArrayBuffer.isView(recipe)) return sourceOf(new TextDecoder().decode(recipe));
  if ("toJSON" in recipe) return sourceOf(recipe.toJSON());
  const { code, cells, version, ...rest }: Record<string, unknown> = { ...recipe };
  if (version !== undefined || (cells !== undefined && !code)) {
    return saved(JSON.stringify({ ...rest, version: version ?? 1, code, cells: cells && [...bytesOf(cells)] }));
  }
  if (!("code" in recipe)) {
    const params = paramsOf(recipe);
    if (recipe.width === undefined) throw new TypeError("a spec needs a width, such as { width: 10 }");
    return { params };
  }
  // A generated maze's start is a cell's number, and a spec's is a place.
  const { shape, width, height, goals, start, ...others } = rest;
  const [startCell, startPlace] = Array.isArray(start) ? [undefined, start] : [start, undefined];
  const spec = Object.entries({ ...others, start: startPlace }).filter(
    ([name]) => isSpecField(name) || name === "algorithm",
  );
  const params = {
    ...paramsOf(Object.fromEntries(spec)),
    code: String(code),
    fields: JSON.stringify({ shape, width, height, goals, start: startCell }),
  };
  return cells === undefined ? { params } : { params: { ...params, cells: "1" }, body: bytesOf(cells) };
}
