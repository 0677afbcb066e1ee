import { msg } from '../../core/message.ts';
import { MEGABYTE } from '../../media/rules.ts';

export const MAX_FILE_BYTES = 2 * MEGABYTE;
/** Counting empty ones. */
export const MAX_ROWS = 10_000;
export const MAX_COLUMNS = 100;
/** The headings must be among this many rows at the top. */
export const HEADING_ROWS = 30;
/** In UTF-16 units. More than any field can hold. */
export const MAX_CELL_LENGTH = 10_000;

export const DEFAULT_GROUP = msg('default group|Products');

export const TOO_LARGE = msg('A price list can be at most {size} MB.', {
  size: MAX_FILE_BYTES / MEGABYTE,
});
export const SAVE_AS_CSV = msg('In your spreadsheet, save or export it as “CSV UTF-8”.');
