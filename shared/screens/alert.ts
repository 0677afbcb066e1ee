import type { NamedScreens } from './named-screens.ts';

/** That some screens, named as they were then, were found offline or back. */
export interface Alert extends NamedScreens {
  id: string;
  news: 'offline' | 'back online';
  at: string;
  /** `off` when there is no mail server. Mail that has `failed` is tried again for a day. */
  mail: 'sending' | 'sent' | 'failed' | 'off';
}
