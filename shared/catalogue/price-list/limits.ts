import { msg } from '../../core/message.ts';
import { MEGABYTE } from '../../media/rules.ts';

export const MAX_FILE_BYTES = 2 * MEGABYTE;
/** Of a workbook's sheets and texts. Its pictures are never unpacked. */
export const MAX_UNPACKED_BYTES = 30 * MEGABYTE;
/** Counting empty ones. */
export const MAX_ROWS = 10_000;
export const MAX_COLUMNS = 100;
/** The headings must be among this many rows at the top. */
export const HEADING_ROWS = 30;
/** In UTF-16 units. More than any field can hold. */
export const MAX_CELL_LENGTH = 10_000;
/** For one business. Past this, the one that was corrected longest ago is forgotten. */
export const MAX_REMEMBERED_LAYOUTS = 20;

/** Of the offers and sets that a list made, which a later list may remove. */
export const ID_PREFIX = 'list-';

export const DEFAULT_GROUP = msg('default group|Products');
export const DEFAULT_SET = msg('default set|Size');

export const TOO_LARGE = msg('A price list can be at most {size} MB.', {
  size: MAX_FILE_BYTES / MEGABYTE,
});
export const USE_WORKBOOK = msg('Upload the workbook itself (.xlsx), or save it as “CSV UTF-8”.');
