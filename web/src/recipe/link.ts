// The engine alone says which maze an address names: see link.go and scope.go in cmd/internal/api.
import { param, params } from "../address/address.js";
import { unpackFile } from "../address/packing.js";
import { linkParams } from "../engine/shared.js";
import type { Params, Source } from "../engine/types.js";
import type { App } from "../ui/mode.js";

/** The maze that an address names. */
export interface Target {
  /** They ask for the maze, with the opened file as the body if file is set. */
  params: Params;
  file: boolean;
  /** The params are a request for "level". */
  byLevel: boolean;
  /** For a game that has no code yet: what to write beside the code. */
  marks: Params | null;
}

/** The recipe as one view sees it. */
export interface Scope {
  /** The inherited ones, overruled by the view's own. */
  parts: Params;
  hasOwn: boolean;
  /** An opened code stands in for the plain parameters. */
  fromCode: boolean;
  /** The requests for Compare's three mazes, or for another view's one. */
  boards: Params[];
  /** The current one, from 0. */
  board: number;
  /** The field that makes the kind of maze, or "" for a plain one. */
  kind: string;
  /** The algorithms to give Compare's boards if "algo" is refused. */
  repaired: string[];
}

export interface Link {
  maze: Target;
  recipe: Scope;
}

/** What the engine needs to know of the address. */
export function linkQuery(): Params {
  const query = params(linkParams);
  // The day is that of UTC, so that it is the same for everyone.
  if (query.daily === "") query.daily = new Date().toJSON().slice(0, 10);
  return param("file") === undefined ? query : { ...query, file: "" };
}

export async function resolveLink({ engine }: App, query: Params, signal?: AbortSignal): Promise<Link> {
  return (await engine.ask<Link>("link", { params: query }, signal)).value;
}

export async function sourceOf({ params, file }: Target): Promise<Source> {
  return file ? { params, body: await unpackFile(param("file") ?? "") } : { params };
}

/** The maze that the address names now. */
export async function currentSource(app: App, signal?: AbortSignal): Promise<Source> {
  return sourceOf((await resolveLink(app, linkQuery(), signal)).maze);
}
