// Prints the script time of the Compare page's frames. Run it with "make bench-page".
import { desktop, launch, phone, serve } from "./harness.js";

const [browser, server] = await Promise.all([launch(), serve()]);

/** The 95th percentile in milliseconds, of the thread's own CPU time and of elapsed time. */
function percentiles(frames) {
  const of = (field) =>
    (frames.map((frame) => frame[field] ?? 0).sort((a, b) => a - b)[Math.floor(0.95 * frames.length)] / 1000).toFixed(
      1,
    );
  return `${of("tdur")} (${of("dur")})`;
}

console.log("| Screen | Boards | Carving, ms | Flood and solution, ms | Frames a second | Scripts run when idle |");
console.log("|---|---|--:|--:|--:|--:|");
for (const [name, device] of [
  ["1440×900", desktop],
  ["390×844 at 3×", phone],
]) {
  for (const boards of ["size=22", "size=200", "size=200&shape=hex", "size=200&weave=0.6", "size=100&floors=4"]) {
    const page = await (await browser.newContext(device)).newPage();
    await page.goto(`${server.url}?seed=7&lang=en&at=0&${boards}`);
    await page.locator(".cards [data-code]").first().waitFor();
    await browser.startTracing(page, { categories: ["devtools.timeline"] });
    await page.evaluate(() => document.querySelector('[title="Start"]').click());
    await new Promise((done) => setTimeout(done, 16_000));
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const frames = traceEvents.filter((event) => event.name === "FireAnimationFrame").sort((a, b) => a.ts - b.ts);
    const [first, last] = [frames[0].ts, frames.at(-1).ts];
    const [carving, flooding] = [true, false].map((early) => frames.filter(({ ts }) => ts < first + 8e6 === early));
    const idle = traceEvents.filter((event) => event.name === "FunctionCall" && event.ts > first + 14e6).length;
    const rate = Math.round((1e6 * frames.length) / (last - first));
    console.log(`| ${name} | \`${boards}\` | ${percentiles(carving)} | ${percentiles(flooding)} | ${rate} | ${idle} |`);
    await page.close();
  }
}
await browser.close();
await server.stop();
