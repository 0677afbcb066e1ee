import { msg } from '../core/message.ts';

export const CONTENT_MESSAGES = {
  startMissing: msg('Please choose a date and time for this item to start.'),
  startTimeMissing: msg('Please choose a time for this item to start each day.'),
  yearUnusable: msg('Please check the year.'),
  endMissing: msg('Please choose a date for this item to end.'),
  endInPast: msg('That end has already passed. Choose a later one, or pause the item instead.'),
  endBeforeNextTurn: msg('This item would end before it next plays. Choose a later end.'),
  startInPast: msg('The scheduled date cannot be before today.'),
  endBeforeStart: msg('The end must come after the start.'),
  businessNameUnavailable: msg('Business name not available'),
};
