/** That some screens were found offline, or back. Those that go together share one. */
export interface Alert {
  id: string;
  news: 'offline' | 'back online';
  at: string;
  screenCount: number;
  /** The first few of them, as they were called then. */
  screens: { name: string; shopName: string }[];
  /** `off` when there is no mail server. Mail that has `failed` is tried again for a day. */
  mail: 'sending' | 'sent' | 'failed' | 'off';
}
