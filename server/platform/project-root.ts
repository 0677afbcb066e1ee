import { createRequire } from 'node:module';
import { dirname } from 'node:path';

/** The same from the source and from the bundle, which sit at different depths. */
export const PROJECT_ROOT = dirname(createRequire(import.meta.url).resolve('#package.json'));
