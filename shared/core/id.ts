import { z } from 'zod';
import { fault } from './parse.ts';

const MESSAGE = fault('An id is 1 to 64 letters, digits, dashes or underscores.');

export const idSchema = z.string(MESSAGE).regex(/^[\w-]{1,64}$/, MESSAGE);
