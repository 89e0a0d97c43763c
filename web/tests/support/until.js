// Waits on a state, and never on the clock.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/** Only a hang takes this long, in milliseconds. */
export const PATIENCE = 120_000;

/** Asks again and again until the answer is truthy, and gives it. */
export async function until(ask, what = String(ask)) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    const answer = await ask();
    if (answer) return answer;
    assert.ok(Date.now() < deadline, `gave up waiting for ${what}`);
    await sleep(25);
  }
}
