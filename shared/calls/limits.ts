export const MAX_NUMBER_LENGTH = 6;
export const MAX_ROOM_LENGTH = 30;
/** A shop remembers this many, and no more can be waiting for their moment. */
export const KEPT_CALLS = 50;

/** How long a call stays over the content, and how long at least when another is waiting. */
export const CALL_SHOWN_MS = 8000;
export const CALL_MOMENT_MS = 2500;
/** Longer than a lunch break, and shorter than a night. */
export const CALL_LISTED_MS = 3 * 60 * 60_000;

/** Each is a roll's first and last number, as its tickets print them. */
export const ROLLS = ['1-99', '01-99', '00-99', '1-999', '001-999', '000-999'] as const;
export const CALL_MODES = ['chime', 'silent', 'off'] as const;
