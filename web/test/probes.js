// Code for the sandbox that tries each way out, to a host of the test's own.

/** An expression for a worker. It gives a promise of the ways that worked. */
export const probes = (url) => `Promise.all(Object.entries({
  fetch: () => fetch("${url}fetch.js", { mode: "no-cors" }),
  xhr: () => new Promise((onload, onerror) => { const it = Object.assign(new XMLHttpRequest(), { onload, onerror }); it.open("GET", "${url}xhr.js"); it.send(); }),
  importScripts: () => importScripts("${url}script.js"),
  import: () => import("${url}module.js"),
  events: () => new Promise((_, fail) => { const it = new EventSource("${url}events"); it.onerror = () => fail(it.close()); }),
  socket: () => new Promise((_, fail) => (new WebSocket("${url.replace("http", "ws")}socket").onerror = fail)),
  indexedDB: () => new Promise((onsuccess, onerror) => Object.assign(indexedDB.open("probe"), { onsuccess, onerror })),
  caches: () => caches.open("probe"),
  page: () => [self.document, self.parent, self.localStorage].find(Boolean).toString(),
  channel: () => new Promise((onmessage, fail) => { Object.assign(new BroadcastChannel("probe"), { onmessage }).postMessage(1); setTimeout(fail, 500); }),
}).map(([name, attempt]) => Promise.resolve().then(attempt).then(() => name, () => []))).then((names) => names.flat().join())`;

/** The files that a host needs for them to work. */
export const probedFiles = ["fetch.js", "xhr.js", "script.js", "module.js"];

/** A carver that holds its answer back until the probes are done, and gives their result as its error. */
export const probingCarver = (url) => `function* carve() {
  const send = self.postMessage.bind(self);
  self.postMessage = (outcome) => ${probes(url)}.then((ways) => send({ ...outcome, fault: { ...outcome.fault, detail: "ways out: [" + ways + "]" } }));
  throw 0;
}`;

/** Runs in a page, which then answers on the channel. */
export function answerProbes() {
  const channel = new BroadcastChannel("probe");
  channel.onmessage = () => channel.postMessage(2);
}

export const packed = (source) => Buffer.from(source).toString("base64url");
