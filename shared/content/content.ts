import type { MediaFacts } from '../media/media.ts';
import type { Schedule } from '../schedule/schedule.ts';
import { agenda } from './agenda/descriptor.ts';
import { announcement } from './announcement/descriptor.ts';
import type { MediaReference } from './descriptor.ts';
import { pagedDocument } from './document/descriptor.ts';
import { feed } from './feed/descriptor.ts';
import { image } from './image/descriptor.ts';
import { menu } from './menu/descriptor.ts';
import { news } from './news/descriptor.ts';
import { notice } from './notice/descriptor.ts';
import { offer } from './offer/descriptor.ts';
import type { SecondTexts } from './second-texts.ts';
import { slideshow } from './slideshow/descriptor.ts';
import { video } from './video/descriptor.ts';
import { web } from './web/descriptor.ts';

/** Every content type, in the order in which they are offered. */
export const DESCRIPTORS = {
  announcement,
  video,
  notice,
  image,
  slideshow,
  document: pagedDocument,
  menu,
  offer,
  web,
  agenda,
  news,
  feed,
};

export type ContentType = keyof typeof DESCRIPTORS;
export const CONTENT_TYPES = Object.keys(DESCRIPTORS) as ContentType[];

export type FieldsOf<Type extends ContentType> = Parameters<(typeof DESCRIPTORS)[Type]['files']>[0];

export type Content<Type extends ContentType = ContentType> = {
  [Each in Type]: { type: Each } & FieldsOf<Each> & Schedule & { translations?: SecondTexts };
}[Type];

// TypeScript cannot see that content and its own descriptor belong together, hence `as never`.

/** The uploads that content points at, the main one first. With `media`, also what screens add. */
export function mediaOf(content: Content, media?: MediaFacts): MediaReference[] {
  return DESCRIPTORS[content.type].files(content as never, media);
}

/** How long content shows. A video's length is not known until it reports its end. */
export function durationOf(content: Content, media?: MediaFacts): number {
  return DESCRIPTORS[content.type].durationMs(content as never, media);
}

/** How many pictures it pages through. Nothing for a type that does not. */
export function pagesOf(content: Content, media?: MediaFacts): number | undefined {
  return DESCRIPTORS[content.type].pagesOf?.(content as never, media);
}

/** The address of the file that an item's `media` describes. Empty for content with no file. */
export function mainFileOf(content: Content): string {
  return mediaOf(content)[0]?.url ?? '';
}

/** Whether it runs until its main file ends, as a video does, and not for a set time. */
export function playsToEnd(content: Content): boolean {
  return durationOf(content) === Infinity;
}

export function showsMenu(content: Content): content is Extract<Content, { groups: string[] }> {
  return DESCRIPTORS[content.type].catalogue === 'menu';
}

export function sourceIdOf(content: Content): string | undefined {
  return 'sourceId' in content ? content.sourceId : undefined;
}

export function productIdOf(content: Content): string | undefined {
  return 'productId' in content ? content.productId : undefined;
}

export function offerIdOf(content: Content): string | undefined {
  return 'offerId' in content ? content.offerId : undefined;
}

/** Whether it draws anything from its shop's menu. */
export const needsMenu = (content: Content): boolean => showsMenu(content) || 'offerId' in content;

/** Whether it carries the code for phone orders, in a shop that takes them. An advert has to ask. */
export function hasOrderingCode(content: Content): boolean {
  const { showsOrderingCode: isWanted } = content as { showsOrderingCode?: boolean };
  return needsMenu(content) ? isWanted !== false : Boolean(isWanted && productIdOf(content));
}

/** The feed whose items play in this content's place. */
export function includedIdOf(content: Content): string | undefined {
  return 'feedId' in content ? content.feedId : undefined;
}
