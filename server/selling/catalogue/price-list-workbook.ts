import { Readable } from 'node:stream';
import { z } from 'zod';
import { createLanes } from '#server/platform/runtime/keyed-queue.ts';
import { ProgramFailure } from '#server/platform/runtime/programs/run-program.ts';
import { runScript } from '#server/platform/runtime/programs/run-script.ts';
import { inSlices } from '#server/platform/runtime/time-slices.ts';
import type { Sheet } from '#shared/catalogue/price-list/layout.ts';
import * as limits from '#shared/catalogue/price-list/limits.ts';
import { workbookReply } from '#shared/catalogue/price-list/preview.ts';
import { unreadable } from '#shared/catalogue/price-list/words.ts';
import { msg } from '#shared/core/message.ts';
import { mapInSteps } from '#shared/core/steps.ts';

const SCRIPT = 'server/selling/catalogue/workers/read-workbook.js';
const TIME_LIMIT_MS = 15_000;
const HEAP_MB = 256;

const FAULTS = {
  'too-large': msg(
    'This workbook holds too much to be read. Copy the price list into a workbook of its own.',
  ),
  other: msg(
    'This file is damaged, or is not an .xlsx workbook. Save a file from Numbers, or an .xls or .ods file, as .xlsx first.',
  ),
  'no-sheet': msg('The workbook has no such sheet.'),
};

const faultSchema = z.object({ fault: z.enum(['too-large', 'other', 'no-sheet']) });
const recordSchema = z.array(z.string());

// One for the process, since each reader takes a core and its own memory.
const inLane = createLanes(2);

/** With no `sheet`, the first that is not hidden. */
export async function readWorkbook(
  businessId: string,
  bytes: Uint8Array,
  sheet?: number,
): Promise<Sheet> {
  // One more of each than is allowed, to show that there was more.
  const task = JSON.stringify({
    sheet,
    maxBytes: limits.MAX_UNPACKED_BYTES,
    maxText: 2 * limits.MAX_FILE_BYTES,
    maxRows: limits.MAX_ROWS + 1,
    maxCells: limits.MAX_COLUMNS + 1,
    maxLength: limits.MAX_CELL_LENGTH + 1,
  });
  const lines: string[] = [];
  try {
    await inLane(businessId, () =>
      runScript(SCRIPT, [task], {
        timeLimitMs: TIME_LIMIT_MS,
        heapMb: HEAP_MB,
        input: Readable.from([bytes]),
        onLine: (line) => lines.push(line),
      }),
    );
  } catch (error) {
    if (!(error instanceof ProgramFailure)) throw error;
    // Out of memory, Node ends with its own stack and not with an error's.
    const isThrown = /^Node\.js v/m.test(error.message);
    throw unreadable(FAULTS[isThrown ? 'other' : 'too-large']);
  }

  const workbook = workbookReply.or(faultSchema).parse(JSON.parse(lines.shift() ?? ''));
  if ('fault' in workbook) throw unreadable(FAULTS[workbook.fault]);
  const records = mapInSteps(lines, (line) => recordSchema.parse(JSON.parse(line)));
  return { records: await inSlices(records), workbook };
}
