import getPort, { portNumbers } from 'get-port';
import type { Lifetime } from '#server/platform/runtime/lifetime.ts';

/** Where the drill's processes live. */
export interface Site {
  folder: string;
  lifetime: Lifetime;
  /** Records something that no fault excuses, such as a crash or a logged error. */
  complain: (complaint: string) => void;
}

/** Below the ports that systems hand out, so that it stays free while its process is down. */
export const lastingPort = (): Promise<number> => getPort({ port: portNumbers(19_000, 19_999) });
