export const MAX_MESSAGE_LENGTH = 300;
export const DEFAULT_MESSAGE_MINUTES = 60;
export const MAX_MESSAGE_MINUTES = 7 * 24 * 60;
/** For each shop: so many from its own staff, and as many from those who work in every shop. */
export const MAX_MESSAGES = 10;
