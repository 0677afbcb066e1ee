import { productIdOf, type Content } from '#shared/content/content.ts';
import type { ThemeId } from '#shared/content/themes.ts';
import type { Feed, FeedItem } from '#shared/feed/feed.ts';
import type { StoredStatus } from '#shared/schedule/on-air.ts';
import { BLANK_SCHEDULE, scheduleDraftOf, type ScheduleDraft } from './schedule-draft.ts';

/** A file on the device, an upload on the server, or both once the one has become the other. */
export interface MediaChoice {
  file?: File;
  url?: string;
}

export const MEDIA_FIELDS = ['backgroundImage', 'imageFile', 'videoFile', 'thumbnail'] as const;
export type MediaField = (typeof MEDIA_FIELDS)[number];

/** What the controls hold, valid or not. Each kind of content uses its own part of them. */
export interface Fields extends ScheduleDraft, Partial<Record<MediaField, MediaChoice>> {
  type: Content['type'];
  title: string;
  body: string;
  description: string;
  theme: ThemeId;
  fit: Content<'image'>['fit'];
  durationSeconds: string;
  groups: string[];
  /** Empty for no link. */
  productId: string;
}

type Home = Pick<Feed, 'id' | 'timeZone'>;

export interface Draft {
  /** The feed that it was begun in, and the only one that it can be saved to. */
  feedId: string;
  /** Absent for a new item. */
  itemId?: string;
  status: StoredStatus;
  /** The zone in which the fields' dates and times are written. */
  timeZone: string;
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
  groups: [],
  productId: '',
  ...BLANK_SCHEDULE,
};

export function newDraft(type: Content['type'], { id: feedId, timeZone }: Home): Draft {
  const fields = { ...BLANK, type };
  return { feedId, status: 'active', timeZone, initial: fields, fields };
}

export function draftOf(item: FeedItem, { id: feedId, timeZone }: Home): Draft {
  const { id, status, content } = item;
  const { type, title } = content;
  const fields = {
    ...BLANK,
    type,
    title,
    productId: productIdOf(content) ?? '',
    ...ownFieldsOf(content),
    ...scheduleDraftOf(item, timeZone),
  };
  return { feedId, itemId: id, status, timeZone, initial: fields, fields };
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
  if (content.type === 'menu')
    return { groups: content.groups, theme: content.theme, durationSeconds };
  const { body, theme, backgroundImage } = content;
  return { body, theme, backgroundImage: { url: backgroundImage }, durationSeconds };
}

export function isChanged({ initial, fields }: Draft): boolean {
  return (Object.keys(fields) as (keyof Fields)[]).some((name) => fields[name] !== initial[name]);
}
