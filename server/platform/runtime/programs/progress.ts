const TICK_SECONDS = 10;

/** Says what is happening, and keeps saying so, so that a long step does not look like a hang. */
export async function withProgress<Result>(
  label: string,
  step: () => Promise<Result>,
): Promise<Result> {
  console.log(`${label}...`);
  let seconds = 0;
  const ticker = setInterval(() => {
    seconds += TICK_SECONDS;
    console.log(`  still working (${seconds} s)`);
  }, TICK_SECONDS * 1000);
  try {
    return await step();
  } finally {
    clearInterval(ticker);
  }
}
