import type { Lifetime } from '#server/platform/runtime/lifetime.ts';

/** Where the drill's processes live. */
export interface Site {
  folder: string;
  lifetime: Lifetime;
  /** Records something that no fault excuses, such as a crash or a logged error. */
  complain: (complaint: string) => void;
}
