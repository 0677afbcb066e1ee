/** As many as feeds, so that each site of a chain can have its own. */
export const MAX_LAYOUTS = 1000;
export const LAYOUTS_PER_PAGE = 12;
export const MAX_ZONES = 6;
/** In percent, as is the next. */
export const MIN_ZONE_SIDE = 5;
/** Edges this close count as one, so that a third may be written 33.3, 33.33 or 33.34. */
export const EDGE_TOLERANCE = 0.11;
