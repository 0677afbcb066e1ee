import { z } from 'zod';
import { fault } from '../core/parse.ts';

const NOT_A_SECRET = fault('Send the secret that follows the # in the order’s status link.');

export const ownOrderSchema = z.object({
  secret: z
    .string(NOT_A_SECRET)
    .max(200, NOT_A_SECRET)
    .describe('What follows the # in the order’s `statusUrl`.'),
});
