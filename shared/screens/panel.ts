/** Panels of one size. A gap runs from one picture to the next, so it takes in both bezels. */
export interface Grid {
  columns: number;
  rows: number;
  /** A panel's diagonal. */
  inches: number;
  columnGapMm: number;
  rowGapMm: number;
}

/** Where a panel hangs. */
export interface GridPlace extends Grid {
  /** From 0, row by row. */
  index: number;
}

/** On each panel's record. A wall has no record of its own, so it cannot disagree with them. */
export interface PanelPlace extends GridPlace {
  /** The wall's. */
  id: string;
  name: string;
}

/** What a screen shows over its content while a wall is being set up. */
export interface TestPattern {
  id: string;
  number: number;
  endsAt: string;
  /** Settings that are being tried, in place of the screen's own. No `place` is off the wall. */
  trial?: { rotation: number; place?: GridPlace };
}
