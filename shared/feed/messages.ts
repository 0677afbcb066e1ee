export const CONTENT_MESSAGES = {
  announcementIncomplete: 'Please fill in all required fields and upload a background image',
  announcementNotSaved: 'Failed to save announcement. Please try again.',
  videoMissing: 'Please select a video file',
  videoTitleMissing: 'Please enter a title for the video',
  videoNotSaved: 'Failed to save video. Please try again.',
  startMissing: 'Please choose a date and time for this item to start.',
  startInPast: 'The scheduled date cannot be before today.',
  endBeforeStart: 'The end must come after the start.',
  weekdaysMissing: 'Please choose at least one day.',
  businessNameUnavailable: 'Business name not available',
} as const;
