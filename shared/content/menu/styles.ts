export const BOARD_STYLES = ['list', 'compact', 'photos'] as const;
export type BoardStyle = (typeof BOARD_STYLES)[number];

/** The most screens that a board can be timed for. */
export const MAX_BOARD_SCREENS = 16;
