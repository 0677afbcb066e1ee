/** Gives the number of chimes so far, each of two notes. */
export async function listenTo(page, { isBlocked = true } = {}) {
  await page.addInitScript((blocks) => {
    const { stop } = Object.getOwnPropertyDescriptors(AudioScheduledSourceNode.prototype);
    globalThis.notes = 0;
    OscillatorNode.prototype.stop = function (when) {
      globalThis.notes += 1;
      stop.value.call(this, when);
    };
    if (!blocks) return;
    // A browser under test counts as touched already.
    globalThis.AudioContext = class extends AudioContext {
      constructor() {
        super();
        void this.suspend();
      }
    };
  }, isBlocked);
  return () => page.evaluate(() => globalThis.notes / 2);
}
