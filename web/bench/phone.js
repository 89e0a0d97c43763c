// Prints, as lines of JSON, the frames a second that Chromium draws on a phone's screen.
// Its arguments are the game's address and the number of rounds.
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

const SECONDS = 5;
const [url, rounds] = process.argv.slice(2);

/** Runs in the page. */
async function countFrames(seconds) {
  const end = performance.now() + seconds * 1000;
  let frames = 0;
  while ((await new Promise(requestAnimationFrame)) < end) frames++;
  return frames / seconds;
}

/** Measures the first serve, whose line of aim keeps the game drawing. */
async function measure(browser, density) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, deviceScaleFactor: density, isMobile: true, hasTouch: true, serviceWorkers: "block" });
  const reaching = (state) => page.waitForEvent("console", (message) => message.text().includes(`state: ${state}`));
  await Promise.all([reaching("Title"), page.goto(url)]);
  for (const state of ["PaddleSelect", "Serve"]) {
    await page.evaluate(countFrames, 2);
    await Promise.all([reaching(state), page.keyboard.press("Enter")]);
  }
  await page.evaluate(countFrames, 2);
  const rate = await page.evaluate(countFrames, SECONDS);
  await page.close();
  return rate;
}

const browser = await chromium.launch({
  executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
});
for (let round = 0; round < Number(rounds); round++) {
  for (const density of [1, 2, 3]) console.log(JSON.stringify({ density, rate: await measure(browser, density) }));
}
await browser.close();
