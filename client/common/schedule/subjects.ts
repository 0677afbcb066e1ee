import { CONTENT_MESSAGES } from '#shared/content/messages.ts';
import { msg } from '#shared/core/message.ts';

/** The schedule control's words for each thing that can have a schedule. */
export const SUBJECT_WORDS = {
  item: { ...CONTENT_MESSAGES, now: msg('Show now'), readBack: msg('When it plays') },
  offer: {
    ...CONTENT_MESSAGES,
    now: msg('From now'),
    readBack: msg('When it runs'),
    startMissing: msg('Please choose a date and time for this offer to start.'),
    startTimeMissing: msg('Please choose a time for this offer to start each day.'),
    endMissing: msg('Please choose a date for this offer to end.'),
    endInPast: msg('That end has already passed. Choose a later one.'),
    endBeforeNextTurn: msg('This offer would end before it next runs. Choose a later end.'),
  },
};

export type Subject = keyof typeof SUBJECT_WORDS;
