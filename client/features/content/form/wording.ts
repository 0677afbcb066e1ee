import { CONTENT_MESSAGES } from '#shared/content/messages.ts';

export const FEED_FULL_LABEL = 'Feed Full';

export const WORDING = {
  announcement: { name: 'Announcement', notSaved: CONTENT_MESSAGES.announcementNotSaved },
  video: { name: 'Video', notSaved: CONTENT_MESSAGES.videoNotSaved },
  image: { name: 'Image', notSaved: CONTENT_MESSAGES.imageNotSaved },
  menu: { name: 'Menu Board', notSaved: CONTENT_MESSAGES.boardNotSaved },
} as const;
