import { whenWanted } from "./large-files.js";

// The service worker. The build fills in these.
declare const SITE_VERSION: string;
declare const SITE_FILES: string[];
/** The files of all views but Compare. */
declare const SITE_VIEWS: string[];

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

// Sites under other paths of the same host share the storage.
const prefix = `maze ${self.registration.scope} `;
const cacheName = prefix + SITE_VERSION;

const urlOf = (name: string): string => new URL(name, self.registration.scope).href;

async function store(files: string[]): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
}

async function storeViews(): Promise<void> {
  if (!(await (await caches.open(cacheName)).match(SITE_VIEWS[0]))) await store(SITE_VIEWS);
}

async function install(): Promise<void> {
  const isUpdate = (await caches.keys()).some((name) => name.startsWith(prefix));
  const files: string[] = [];
  for (const name of SITE_FILES) {
    if (SITE_VIEWS.includes(name) ? isUpdate : !whenWanted.includes(name) || (await caches.match(urlOf(name))))
      files.push(name);
  }
  await store(files);
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const cache = await caches.open(cacheName);
  const url = request.url.split(/[?#]/)[0].replace(/\/index\.html$/, "/");
  const stored = await cache.match(url, { ignoreVary: true });
  if (stored || !whenWanted.map(urlOf).includes(url)) return stored ?? fetch(request);
  const response = await fetch(url, { cache: "no-cache" });
  // Full storage costs the offline copy, and not the answer.
  if (response.ok) await cache.put(url, response.clone()).catch(() => undefined);
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(storeViews()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
