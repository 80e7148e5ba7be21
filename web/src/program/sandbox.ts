// The page's side of the sandbox. The frame in sandbox.html has no origin, and its policy allows no network. It is nested
// in that page, and is not that page, because a service worker does not serve a frame that has no origin.
import { EngineError } from "../engine/types.js";
import { eventSize, type Fault, type Job, mostEvents, Op, type Outcome, sandboxFile } from "../sandbox/protocol.js";
import { h } from "../ui/dom.js";

const notLoaded = new EngineError(
  {
    en: "The part of the page that runs code could not be loaded. Check the connection, or start “maze serve” again, then try again.",
    ko: "코드를 실행하는 부분을 불러오지 못했습니다. 연결을 확인하거나 “maze serve”를 다시 켠 뒤 다시 시도하세요.",
  },
  true,
);

const forbidden = new EngineError({
  en: `Code cannot run on this host, whose content security policy forbids the script in ${sandboxFile}. Its owner can exempt that file.`,
  ko: `이 호스트의 콘텐츠 보안 정책이 ${sandboxFile}의 스크립트를 막아 코드를 실행할 수 없습니다. 관리자가 그 파일을 정책에서 빼면 됩니다.`,
});

let loading: Promise<Window> | undefined;

function sandbox(): Promise<Window> {
  loading ??= new Promise((resolve, reject) => {
    const frame = h("iframe", { src: sandboxFile, hidden: true });
    frame.onload = () => {
      if (frame.contentWindow?.length) return resolve(frame.contentWindow[0]);
      frame.remove();
      loading = undefined;
      reject(notLoaded);
    };
    document.body.append(frame);
  });
  return loading;
}

/** An outcome that has been checked, with how many of its seeds ran to their end. */
type Checked = Outcome & { runs: number };

const failure = (kind: Fault["kind"]): Checked => ({
  runs: 0,
  solves: false,
  events: new Int32Array(),
  texts: [],
  fault: { kind, detail: "", line: 0 },
});

function isLegal(events: Int32Array, { neighbours }: Job): boolean {
  for (let at = 0; at < events.length; at += eventSize) {
    const [op, first, second] = [events[at], events[at + 1], events[at + 2]];
    const legal =
      op === Op.open
        ? neighbours[first]?.includes(second)
        : op === Op.mark
          ? neighbours[first] && second >= 0
          : op === Op.end || (op === Op.yield && (first === -1 || neighbours[first]));
    if (!legal) return false;
  }
  return true;
}

/** The code can send anything in the worker's name, so this is read as any input is. */
function checked(data: unknown, job: Job): Checked {
  const { solves, events, texts, route, fault } = Object(data) as Partial<Record<keyof Outcome, unknown>>;
  const fits = events instanceof Int32Array && events.length <= 2 * eventSize * (mostEvents + job.mostSteps);
  if (!fits || events.length % eventSize || !isLegal(events, job) || !Array.isArray(texts)) return failure("garbled");
  const runs = events.filter((op, at) => at % eventSize === 0 && op === Op.end).length;
  if (fault ? runs >= job.seeds.length : runs !== job.seeds.length) return failure("garbled");
  const text = (value: unknown): string => (typeof value === "string" ? value.slice(0, 300) : "");
  const { kind, detail, line } = Object(fault) as Record<keyof Fault, unknown>;
  return {
    runs,
    solves: solves === true,
    events,
    texts: texts.slice(0, job.mostSteps).map(text),
    route: Array.isArray(route) && route.every(Number.isSafeInteger) ? route : undefined,
    fault: fault
      ? { kind: text(kind) as Fault["kind"], detail: text(detail), line: Number.isInteger(line) ? Number(line) : 0 }
      : undefined,
  };
}

/** Runs code in a worker of its own, which is ended once it has answered or its time is up. */
export async function runJob(job: Job, signal: AbortSignal): Promise<Checked> {
  // The worker stops itself if it can, since it then knows the line.
  const grace = 1500;
  const frame = await sandbox();
  signal.throwIfAborted();
  const { port1: port, port2 } = new MessageChannel();
  frame.postMessage(job, "*", [port2]);
  const ended = new AbortController();
  try {
    return await new Promise<Checked>((resolve, reject) => {
      let begun = false;
      const timer = setTimeout(() => (begun ? resolve(failure("time")) : reject(forbidden)), job.milliseconds + grace);
      ended.signal.onabort = () => clearTimeout(timer);
      signal.addEventListener("abort", () => reject(signal.reason), { signal: ended.signal });
      port.onmessage = ({ data }) => {
        if (begun) resolve(checked(data, job));
        begun = true;
      };
    });
  } finally {
    ended.abort();
    port.postMessage("stop");
    port.close();
  }
}
