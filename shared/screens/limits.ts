export const MAX_FEEDS = 1000;
export const MAX_SHOPS = 500;
export const MAX_SCREENS = 20_000;
export const MAX_TAKEOVERS = 20;
/** What managers start counts for their shop alone, so that no shop can use up another's. */
export const MAX_MANAGERS_TAKEOVERS = 3;

export const PAIRING_MINUTES = 10;
export const OFFLINE_ALERT_MINUTES = 5;
export const ALERT_KEPT_DAYS = 7;
export const MAX_TAKEOVER_MINUTES = 7 * 24 * 60;
export const MAX_ERROR_LENGTH = 200;
export const MAX_SEARCH_LENGTH = 200;

export const ROTATIONS = [0, 90, 180, 270] as const;
export const SCREEN_ROLES = ['display', 'kiosk', 'pickup'] as const;
export const KIOSK_TICKETS = ['off', 'on-request', 'automatic'] as const;
export const KIOSK_BROWSERS = 'Chrome 114, Safari 17, Firefox 125';
