import type { z } from 'zod';
import type { Message } from '../core/message.ts';
import type { MediaFacts, MediaKind } from '../media/media.ts';
import type { SourceKind } from '../sources/source.ts';
import { DEFAULT_DURATION_SECONDS } from './limits.ts';
import type { SchemaParts } from './schema-parts.ts';

export interface MediaReference {
  url: string;
  kind: MediaKind;
}

type Shape = z.ZodRawShape & { title: z.ZodString };

/** All that the server, the app and the player need to know of a content type, but its looks. */
export interface Descriptor<Schemas extends Shape, Fields = z.output<z.ZodObject<Schemas>>> {
  /** In sentence case. The screens' build leaves it out, with the schema. */
  name: Message;
  /** The type's own fields. Every type also has `type` and a schedule. */
  schema: (parts: SchemaParts) => Schemas;
  /** The fields that can also be written in other languages, which gives it `translations`. */
  secondTexts?: readonly NoInfer<keyof Schemas & string>[];
  /** Every upload that it points at, the main one first. An upload that is left out gets swept. */
  files: (content: Fields, media?: MediaFacts) => MediaReference[];
  /** `Infinity` for content that plays until its main file ends. */
  durationMs: (content: Fields & { pages?: number }, media?: MediaFacts) => number;
  /** For content that shows its files one after another, and so can do without some of them. */
  pagesOf?: (content: Fields, media?: MediaFacts) => number;
  /** It draws `groups` of the shop's menu, or its `offerId`, or follows the stock of `productId`. */
  catalogue: 'groups' extends keyof Schemas
    ? 'menu'
    : 'productId' extends keyof Schemas
      ? 'product'
      : 'offerId' extends keyof Schemas
        ? 'offer'
        : 'nothing';
  /** The kind of source that its `sourceId` must name. */
  source?: SourceKind;
  hasTheme: 'theme' extends keyof Schemas ? true : false;
  /** The player's check, in place of the schema: only what the slide relies on, title aside. */
  isPlayable: (sent: Record<string, unknown>) => boolean;
  /** A `later` item must name its time. Without this, it starts at the default time. */
  needsStartTime?: boolean;
  /** It can lose its picture once it is up, as a video can, and is then passed over. */
  canFailOnAir?: boolean;
}

/** Infers the fields' types from the schema. */
export function defineContentType<Schemas extends Shape>(
  descriptor: Descriptor<Schemas>,
): Descriptor<Schemas> {
  return descriptor;
}

/** How long a still shows, or each page of content that has several. */
export function pageMsOf({ durationSeconds }: { durationSeconds?: number }): number {
  return (durationSeconds ?? DEFAULT_DURATION_SECONDS) * 1000;
}
