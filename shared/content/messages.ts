export const CONTENT_MESSAGES = {
  startMissing: 'Please choose a date and time for this item to start.',
  startTimeMissing: 'Please choose a time for this item to start each day.',
  yearUnusable: 'Please check the year.',
  endMissing: 'Please choose a date for this item to end.',
  endInPast: 'That end has already passed. Choose a later one, or pause the item instead.',
  endBeforeNextTurn: 'This item would end before it next plays. Choose a later end.',
  startInPast: 'The scheduled date cannot be before today.',
  endBeforeStart: 'The end must come after the start.',
  businessNameUnavailable: 'Business name not available',
} as const;
