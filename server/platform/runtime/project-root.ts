import { createRequire } from 'node:module';
import { dirname } from 'node:path';

const require = createRequire(import.meta.url);

/** The same from the source and from the bundle, which sit at different depths. */
export const PROJECT_ROOT = dirname(require.resolve('#package.json'));

export const VERSION = (require('#package.json') as { version: string }).version;
