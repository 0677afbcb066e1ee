import { z } from 'zod';
import { refusalCodes, type RefusalBody } from './refusal.ts';

// Each `replies.ts` says what routes answer. `toZod` holds a schema to its type, exactly. They
// stand apart from the types so that no browser has to load them.

export const instantReply = z.iso.datetime().meta({ id: 'Instant', description: 'In UTC.' });

export const errorReply = z
  .toZod<{ error: RefusalBody }>()(
    z.object({
      error: z.object({
        code: z.enum(refusalCodes()),
        message: z.string().describe('Fit to show to a user.'),
      }),
    }),
  )
  .meta({ id: 'Error' });
