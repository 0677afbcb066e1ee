import sharp from 'sharp';

const SAMPLE = { width: 64, height: 36 };
// Measured away from the counter, the countdown and the buttons, which are there on a blank too.
const MIDDLE = { left: 8, top: 3, width: 48, height: 28 };
const LEAST_CONTRAST = 24;

async function isBlank(jpeg) {
  const pixels = await sharp(jpeg).resize(SAMPLE).extract(MIDDLE).greyscale().raw().toBuffer();
  return Math.max(...pixels) - Math.min(...pixels) < LEAST_CONTRAST;
}

/** Records the frames that the compositor draws. A blank one is of one colour, whichever. */
export async function recordFrames(page) {
  const browser = await page.context().newCDPSession(page);
  const frames = [];
  let step = '';
  browser.on('Page.screencastFrame', ({ data, sessionId }) => {
    frames.push({ step, jpeg: Buffer.from(data, 'base64') });
    browser.send('Page.screencastFrameAck', { sessionId }).catch(() => {});
  });
  await browser.send('Page.startScreencast', { format: 'jpeg', quality: 60 });

  return {
    during: (name) => (step = name),
    count: () => frames.filter((frame) => frame.step === step).length,
    /** The steps in which some frame was blank. */
    async blankSteps() {
      const steps = new Set();
      for (const frame of frames.slice()) if (await isBlank(frame.jpeg)) steps.add(frame.step);
      return [...steps];
    },
  };
}
