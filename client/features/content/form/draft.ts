import type { Content, Image, Schedule } from '#shared/feed/content.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import { DEFAULT_START_TIME } from '#shared/feed/limits.ts';
import type { ThemeId } from '#shared/feed/themes.ts';

/** A file on the device, an upload on the server, or both once the one has become the other. */
export interface MediaChoice {
  file?: File;
  url?: string;
}

export const MEDIA_FIELDS = ['backgroundImage', 'imageFile', 'videoFile', 'thumbnail'] as const;
export type MediaField = (typeof MEDIA_FIELDS)[number];

/** What the controls hold, valid or not. Each kind of content uses its own part of them. */
export interface Fields extends Partial<Record<MediaField, MediaChoice>> {
  type: Content['type'];
  title: string;
  body: string;
  description: string;
  theme: ThemeId;
  fit: Image['fit'];
  durationSeconds: string;
  scheduleType: Schedule['scheduleType'];
  scheduledDate: string;
  scheduledTime: string;
}

export interface Draft {
  /** Absent for a new item. */
  itemId?: string;
  /** The fields as they were when the form opened. */
  initial: Fields;
  fields: Fields;
}

const BLANK: Omit<Fields, 'type'> = {
  title: '',
  body: '',
  description: '',
  theme: 'professional',
  fit: 'fit',
  durationSeconds: '',
  scheduleType: 'now',
  scheduledDate: '',
  scheduledTime: DEFAULT_START_TIME,
};

export function newDraft(type: Content['type']): Draft {
  const fields = { ...BLANK, type };
  return { initial: fields, fields };
}

export function draftOf({ id, content }: FeedItem): Draft {
  const {
    type,
    title,
    scheduleType,
    scheduledDate = '',
    scheduledTime = DEFAULT_START_TIME,
  } = content;
  const fields = {
    ...BLANK,
    type,
    title,
    scheduleType,
    scheduledDate,
    scheduledTime,
    ...ownFieldsOf(content),
  };
  return { itemId: id, initial: fields, fields };
}

function ownFieldsOf(content: Content): Partial<Fields> {
  if (content.type === 'video') {
    return {
      description: content.description,
      videoFile: { url: content.videoFile },
      thumbnail: content.thumbnail ? { url: content.thumbnail } : undefined,
    };
  }
  const durationSeconds = String(content.durationSeconds ?? '');
  if (content.type === 'image') {
    return { imageFile: { url: content.imageFile }, fit: content.fit, durationSeconds };
  }
  const { body, theme, backgroundImage } = content;
  return { body, theme, backgroundImage: { url: backgroundImage }, durationSeconds };
}

export function isChanged({ initial, fields }: Draft): boolean {
  return (Object.keys(fields) as (keyof Fields)[]).some((name) => fields[name] !== initial[name]);
}
