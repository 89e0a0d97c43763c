// Firefox and WebKitGTK, each in a window on a display of its own, driven through WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Builder } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { PATIENCE } from "./until.js";

export const BROWSERS = {
  Firefox: { server: "geckodriver", capabilities: { browserName: "firefox" } },
  WebKitGTK: { server: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
};

/** Starts Xvfb on a free display. It is small, because a software renderer draws the game. */
async function startDisplay() {
  const xvfb = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "800x600x24"], { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(xvfb.stdout, "data", { signal: AbortSignal.timeout(PATIENCE) });
  return { xvfb, display: `:${String(number).trim()}` };
}

/** A browser with an empty home folder, which lasts as long as the test. */
export async function launch(test, { server, capabilities }) {
  const { xvfb, display } = await startDisplay();
  const home = mkdtempSync(join(tmpdir(), "breakout-"));
  const environment = { PATH: process.env.PATH, HOME: home, DISPLAY: display };
  const port = await findFreePort();
  const service = new DriverService(server, { port, args: [`--port=${port}`], hostname: "127.0.0.1", env: environment });
  let browser;
  test.after(async () => {
    try {
      await browser?.quit();
    } finally {
      await service.kill();
      xvfb.kill();
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    }
  });
  const address = await service.start(PATIENCE);
  browser = await new Builder().disableEnvironmentOverrides().usingServer(address).withCapabilities(capabilities).build();
  await browser.manage().setTimeouts({ script: PATIENCE });
  return browser;
}
