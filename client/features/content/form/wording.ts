import { DESCRIPTORS, type ContentType } from '#shared/content/content.ts';

export const FEED_FULL_LABEL = 'Feed Full';

/** In title case, such as "Menu Board". */
export function typeNameOf(type: ContentType): string {
  return DESCRIPTORS[type].name.replace(/ ./g, (start) => start.toUpperCase());
}
