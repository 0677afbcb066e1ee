import { cpus } from 'node:os';
import { runThenExit } from '#server/platform/runtime/lifetime.ts';
import { StartupError } from '#server/platform/runtime/startup-error.ts';
import { MAX_GROWTH_MB, measureUploads } from './measure-uploads.ts';

await runThenExit(async (lifetime) => {
  const { fileMb, seconds, growthMb, editDelaysMs } = await measureUploads(lifetime);
  const delays = editDelaysMs.map(Math.round).sort((a, b) => a - b);

  console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}`);
  console.log(`Four uploads of ${fileMb.toFixed(1)} MB were ready in ${seconds.toFixed(1)} s.`);
  console.log(`Peak memory growth of the server: ${Math.round(growthMb.server)} MB`);
  console.log(`With its workers and ffmpeg: ${Math.round(growthMb.withHelpers)} MB`);
  console.log(
    `${delays.length} edits reached a display meanwhile: ` +
      `median ${delays[Math.floor(delays.length / 2)]} ms, slowest ${delays.at(-1)} ms`,
  );
  if (growthMb.server >= MAX_GROWTH_MB) {
    throw new StartupError(`The server must grow by less than ${MAX_GROWTH_MB} MB.`);
  }
});
