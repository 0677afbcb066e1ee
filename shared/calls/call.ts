import { z } from 'zod';
import { idSchema } from '../core/id.ts';
import { msg } from '../core/message.ts';
import { fault } from '../core/parse.ts';
import { instantReply } from '../core/replies.ts';
import { textSchema } from '../core/text.ts';
import { CALL_MODES, MAX_NUMBER_LENGTH, MAX_ROOM_LENGTH, ROLLS } from './limits.ts';

const NOT_A_NUMBER = fault(
  'Type a number such as 42, 007 or A12, of at most {most, number} characters.',
  { most: MAX_NUMBER_LENGTH },
);

/** Text, since tickets have letters and leading zeros. */
export const ticketSchema = z
  .union([z.string().max(64, NOT_A_NUMBER), z.int().min(0, NOT_A_NUMBER)], NOT_A_NUMBER)
  .transform((typed) => String(typed).normalize('NFKC').replace(/\s/g, '').toUpperCase())
  .pipe(
    z
      .string()
      .max(MAX_NUMBER_LENGTH, NOT_A_NUMBER)
      .regex(/^(\p{L}+-?)?\d+\p{L}*$/u, NOT_A_NUMBER),
  );

const rollSchema = z
  .enum(ROLLS, fault('The roll must be one of {rolls}, or null.', { rolls: ROLLS.join(', ') }))
  .nullable();
const modeSchema = z.enum(CALL_MODES, fault('The mode must be chime, silent or off.'));

export const newCallSchema = z
  .object({
    id: idSchema.optional().describe('While the shop remembers this call, a copy calls nothing.'),
    number: ticketSchema.optional().describe('The next one when absent.'),
    room: textSchema(msg('The room'), MAX_ROOM_LENGTH)
      .overwrite((room) => room.replace(/\s+/g, ' '))
      .optional(),
    carriesOn: z.boolean().optional().describe('Whether the queue goes on from this `number`.'),
    notAfter: z.iso.datetime().optional().describe('If it arrives later, it is refused.'),
  })
  .strict();

export const restartSchema = z
  .object({ next: ticketSchema, roll: rollSchema.optional().describe('Unchanged when absent.') })
  .strict();

export const callScreenChangesSchema = z.object({ mode: modeSchema }).strict();

export const callReply = z
  .object({
    id: z.string(),
    number: z.string(),
    room: z.string().describe('Empty for none.'),
    showsAt: instantReply.describe(
      'When it was made, or once earlier calls have had their moment.',
    ),
  })
  .meta({ id: 'Call' });

export const callQueueReply = z
  .object({
    shopId: z.string(),
    revision: z.int().describe('Raised by each change.'),
    next: z.string(),
    hasStarted: z.boolean().describe('False until the queue has been moved or set.'),
    roll: rollSchema.describe('Null if the numbers never start over by themselves.'),
    calls: z.array(callReply).describe('The recent ones, newest first.'),
  })
  .meta({ id: 'CallQueue' });

export const callScreenReply = z
  .object({
    id: z.string(),
    name: z.string(),
    mode: modeSchema,
    state: z
      .enum(['showing', 'off', 'offline', 'dark', 'takeover', 'not-ready'])
      .describe('Whether a call would show on it now, or why not.'),
    sound: z
      .enum(['allowed', 'refused', 'untried', 'none'])
      .describe('What its browser says to the chime. `none` if it is not to chime.'),
  })
  .meta({ id: 'CallScreen' });

export type NewCall = z.output<typeof newCallSchema>;
export type Restart = z.output<typeof restartSchema>;
export type Roll = z.output<typeof rollSchema>;
export type Call = z.output<typeof callReply>;
export type CallQueue = z.output<typeof callQueueReply>;
export type CallScreen = z.output<typeof callScreenReply>;
export type CallMode = CallScreen['mode'];

/** What a shop's screens are told. */
export interface ShopCalls {
  shopId: string;
  /** Newest first. */
  calls: Call[];
  /** By screen. Any other shows calls and chimes. */
  modes: Partial<Record<string, CallMode>>;
  /** Panels that leave the chime to another of their wall. */
  quietPanelIds: string[];
}
