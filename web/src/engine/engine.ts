import { Reply } from "./reply.js";
import type { Backend, Catalog, Description, Fairness, Maze, Params, Runner, Search, Source } from "./types.js";

/** The Go engine, through whichever backend. */
export class Engine {
  private known?: Catalog;

  constructor(private readonly backend: Backend) {}

  async ask<T>(operation: string, source: Source, signal?: AbortSignal): Promise<Reply<T>> {
    const reply = new Reply<T>(await this.backend(operation, source, signal));
    signal?.throwIfAborted();
    return reply;
  }

  async catalog(): Promise<Catalog> {
    this.known ??= (await this.ask<Catalog>("catalog", { params: {} })).value;
    return this.known;
  }

  async maze(source: Source, signal?: AbortSignal): Promise<Maze> {
    const reply = await this.ask<Description>("maze", source, signal);
    return {
      ...reply.value,
      source,
      layout: reply.layout(reply.value.extent),
      open: reply.bytes("open"),
      ground: reply.bytes("ground"),
      distances: reply.block("distances", Int32Array),
      steps: reply.steps(),
    };
  }

  carving(params: Params, signal?: AbortSignal): Promise<Maze> {
    return this.maze({ params: { ...params, steps: "1" } }, signal);
  }

  async race(source: Source, signal?: AbortSignal): Promise<Runner[]> {
    const reply = await this.ask<Omit<Runner, "steps">[]>("race", source, signal);
    return reply.value.map((runner) => ({ ...runner, steps: reply.steps(`${runner.method}.`) }));
  }

  async search({ params, body }: Source, options: Params, signal?: AbortSignal): Promise<Search> {
    type Value = Pick<Search, "method" | "results" | "start" | "goals">;
    const reply = await this.ask<Value>("search", { params: { ...params, ...options }, body }, signal);
    const [open, on, mud] = ["open", "on", "mud"].map((name) => reply.bytes(name));
    return { ...reply.value, events: reply.block("events", Int32Array), open, on, mud };
  }

  async fairness(params: Params, signal?: AbortSignal): Promise<Fairness> {
    type Value = Pick<Fairness, "runs" | "counts"> & Pick<Description, "extent">;
    const reply = await this.ask<Value>("fairness", { params }, signal);
    return { ...reply.value, layout: reply.layout(reply.value.extent), open: reply.bytes("open") };
  }
}
