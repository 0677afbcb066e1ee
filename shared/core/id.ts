import { z } from 'zod';

const MESSAGE = 'An id is 1 to 64 letters, digits, dashes or underscores.';

export const idSchema = z.string(MESSAGE).regex(/^[\w-]{1,64}$/, MESSAGE);
