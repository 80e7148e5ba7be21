import { offerUpdate } from "../app/notice.js";
import { start } from "../app/shell.js";
import { workerBackend } from "./worker-backend.js";

/** Keeps the site for offline use, and offers a new version once all of it has arrived. */
async function keepOffline(): Promise<void> {
  const { serviceWorker } = navigator;
  const firstVisit = !serviceWorker.controller;
  let changes = 0;
  serviceWorker.addEventListener("controllerchange", () => {
    changes++;
    if (!firstVisit || changes > 1) offerUpdate();
  });
  const registration = await serviceWorker.register("offline.js", { updateViaCache: "none" });
  await registration.update();
}

// The site is stored only after the first mazes are on the screen.
// Without a service worker, as on plain HTTP or offline, the page works all the same.
start(workerBackend())
  .then(keepOffline)
  .catch(() => undefined);
