import type { Content } from '#shared/content/content.ts';
import { compile, type Programme } from '#shared/programme/programme.ts';
import { SAMPLE_ANNOUNCEMENTS } from '#shared/samples/announcements.ts';

export type Slide = Pick<Content<'announcement'>, 'theme' | 'title' | 'body' | 'backgroundImage'>;

const LONG_AGO = new Date(0).toISOString();

export function sampleArtwork(name: string): string {
  return new URL(`../../shared/samples/artwork/${name}.svg`, import.meta.url).href;
}

export const SAMPLE_SLIDES: Slide[] = SAMPLE_ANNOUNCEMENTS.map(({ theme, title, body }) => ({
  theme,
  title,
  body,
  backgroundImage: sampleArtwork(theme),
}));

export function announcementOf(slide: Slide): Content<'announcement'> {
  return { ...slide, type: 'announcement', scheduleType: 'now' };
}

/** Always on air, for a player with no server behind it. */
export function sampleProgramme(slides: readonly Slide[]): Programme {
  const items = slides.map((slide, index) => {
    const identity = { id: `sample-${index + 1}`, status: 'active' } as const;
    return {
      ...identity,
      order: index + 1,
      addedAt: LONG_AGO,
      content: { ...announcementOf(slide), ...identity, createdAt: LONG_AGO, updatedAt: LONG_AGO },
    };
  });
  return compile({ items, timeZone: 'UTC' });
}
