import { type Backend, EngineError } from "./types.js";

let polling: Promise<void> | undefined;

const pause = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));

async function poll(): Promise<void> {
  do await pause(2000);
  while (!(await fetch("api/v1/catalog").catch(() => false)));
  polling = undefined;
}

const gone = new EngineError(
  {
    en: "The server has gone away. Start it again with “maze serve”, then try again.",
    ko: "서버와 연결이 끊어졌습니다. “maze serve”로 서버를 다시 켠 뒤 다시 시도하세요.",
  },
  true,
  () => (polling ??= poll()),
);

/** Asks "maze serve". It waits its turn when the server is busy. */
export const httpBackend: Backend = async (operation, { params, body }, signal) => {
  for (let attempt = 1; ; attempt++) {
    try {
      const url = `api/v1/${operation}?${new URLSearchParams(params)}`;
      const response = await fetch(url, { method: body ? "POST" : "GET", body, signal });
      if (response.ok) return await response.arrayBuffer();
      const busy = response.status === 503;
      if (!busy || attempt === 8) throw new EngineError((await response.json()).error, busy);
    } catch (error) {
      throw error instanceof EngineError || signal?.aborted ? error : gone;
    }
    await pause(200 * attempt);
  }
};
