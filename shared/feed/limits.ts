export const DEFAULT_MAX_ITEMS = 10;
export const HIGHEST_MAX_ITEMS = 200;

export const TRANSITION_MS = 1000;
