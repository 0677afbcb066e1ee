export const MAX_WALL_SIDE = 8;
export const MAX_PANELS = 25;
export const MIN_INCHES = 5;
export const MAX_INCHES = 200;
export const DEFAULT_INCHES = 55;
export const MAX_GAP_MM = 500;

export const MAX_PATTERN_SCREENS = 99;
export const PATTERN_MINUTES = 10;
