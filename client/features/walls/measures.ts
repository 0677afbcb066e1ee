import type { z } from 'zod';
import type { Message } from '#shared/core/message.ts';
import { reasonOf } from '#shared/core/parse.ts';
import { DEFAULT_INCHES } from '#shared/walls/limits.ts';
import { gapSchema, inchesSchema } from '#shared/walls/wall.ts';
import type { Draft } from './draft.ts';

export type Measure = 'inches' | 'columnGapMm' | 'rowGapMm';

export interface Reading {
  /** The default while what is typed is faulty, so that there is still a wall to draw. */
  value: number;
  fault?: Message;
}

function read(schema: z.ZodNumber, typed: string, usual: number): Reading {
  const { data, error } = schema.safeParse(Number(typed.replace(',', '.')));
  return { value: data ?? usual, fault: error?.issues[0] && reasonOf(error.issues[0]) };
}

export function readMeasures(draft: Pick<Draft, Measure>): Record<Measure, Reading> {
  return {
    inches: read(inchesSchema, draft.inches, DEFAULT_INCHES),
    columnGapMm: read(gapSchema, draft.columnGapMm, 0),
    rowGapMm: read(gapSchema, draft.rowGapMm, 0),
  };
}
