import { MEGABYTE } from '../../media/rules.ts';

export const MAX_FILE_BYTES = 2 * MEGABYTE;
/** Counting empty ones. */
export const MAX_ROWS = 10_000;
export const MAX_COLUMNS = 100;
/** The headings must be among this many rows at the top. */
export const HEADING_ROWS = 30;
/** In UTF-16 units. More than any field can hold. */
export const MAX_CELL_LENGTH = 10_000;

export const DEFAULT_GROUP = 'Products';

export const TOO_LARGE = `A price list can be at most ${MAX_FILE_BYTES / MEGABYTE} MB.`;
export const SAVE_AS_CSV = 'In your spreadsheet, save or export it as “CSV UTF-8”.';
