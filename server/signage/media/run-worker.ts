import type { RunOptions } from '#server/platform/runtime/programs/run-program.ts';
import { runScript } from '#server/platform/runtime/programs/run-script.ts';
import { CHECK_TIME_LIMIT_MS, PDF_MEMORY_MB } from './limits.ts';

const WASM_PAGES_PER_MB = 16;

/** Each script, with the options that Node gets for it alone. */
const WORKERS = {
  'clean-presentation': [],
  'decode-heic': [],
  // The limit on the heap leaves out WebAssembly's memory, which is where PDFium works.
  'read-pdf': [`--wasm-max-mem-pages=${PDF_MEMORY_MB * WASM_PAGES_PER_MB}`],
  'repack-video': [],
};

export function runWorker(
  name: keyof typeof WORKERS,
  args: string[],
  options?: Partial<RunOptions>,
): Promise<string> {
  return runScript(`server/signage/media/workers/${name}.js`, args, {
    timeLimitMs: CHECK_TIME_LIMIT_MS,
    heapMb: 512,
    nodeOptions: WORKERS[name],
    ...options,
  });
}
