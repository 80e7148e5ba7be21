import { embedded } from "../address/embedding.js";
import { elementsScript } from "../engine/script-name.js";
import { start } from "../shell/shell.js";
import { offerUpdate } from "../ui/notice.js";
import { fontFile, whenWanted } from "./large-files.js";
import { workerBackend } from "./worker-backend.js";

const wanted = new Set<string>();

/** The other views are stored for anyone who does more than look at Compare once. */
let wantsViews = new URLSearchParams(location.search).has("mode") || Boolean(navigator.serviceWorker?.controller);

function keepViews(): void {
  if (wantsViews) navigator.serviceWorker?.controller?.postMessage("views");
}

for (const type of ["pointerdown", "keydown"]) {
  addEventListener(
    type,
    () => {
      wantsViews = true;
      keepViews();
    },
    { once: true, capture: true },
  );
}

/** A large file that was fetched before the service worker took over is fetched through it again, to be kept. */
function keepWanted(): void {
  for (const name of whenWanted) if (wanted.has(name)) fetch(name).catch(() => undefined);
}

async function spareFont(): Promise<File> {
  wanted.add(fontFile);
  const response = await fetch(fontFile);
  if (!response.ok) throw new Error(`${fontFile}: HTTP ${response.status}`);
  return new File([await response.blob()], fontFile);
}

/** Keeps the site for offline use, and offers a new version once all of it has arrived. */
async function keepOffline(): Promise<void> {
  if (embedded) return;
  keepViews();
  const { serviceWorker } = navigator;
  const firstVisit = !serviceWorker.controller;
  let changes = 0;
  serviceWorker.addEventListener("controllerchange", () => {
    changes++;
    keepWanted();
    keepViews();
    if (!firstVisit || changes > 1) offerUpdate();
  });
  const registration = await serviceWorker.register("offline.js", { updateViaCache: "none" });
  await registration.update();
}

// The site is stored only after the first mazes are on the screen.
// Without a service worker, as on plain HTTP or offline, the page works all the same.
start(
  workerBackend((program) => wanted.add(program)),
  { spareFont, elements: new URL(elementsScript, location.href).href },
)
  .then(keepOffline)
  .catch(() => undefined);
