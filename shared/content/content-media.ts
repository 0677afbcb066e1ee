import type { MediaKind } from '../media/media.ts';
import type { Content } from './content.ts';

export interface MediaReference {
  url: string;
  kind: MediaKind;
}

/** Every upload that a piece of content points at, the main one first. */
export function mediaOf(content: Content): MediaReference[] {
  switch (content.type) {
    case 'announcement':
      return [{ url: content.backgroundImage, kind: 'image' }];
    case 'image':
      return [{ url: content.imageFile, kind: 'image' }];
    case 'menu':
      return [];
    case 'video': {
      const video: MediaReference = { url: content.videoFile, kind: 'video' };
      return content.thumbnail ? [video, { url: content.thumbnail, kind: 'image' }] : [video];
    }
  }
}

/** The address of the file that an item's `media` describes. Empty for a menu board. */
export function mainFileOf(content: Content): string {
  return mediaOf(content)[0]?.url ?? '';
}
