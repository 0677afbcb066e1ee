import type { ComponentType } from 'react';
import type { SlideReports } from '#client/drawing/reports.ts';
import type { Menu } from '#shared/catalogue/product.ts';
import type { Content, ContentType } from '#shared/content/content.ts';
import type { MediaFacts } from '#shared/media/media.ts';

/** A slide calls `onFrame` once it has something to show, or the stage gives it up. */
export interface SlideProps<Type extends ContentType = ContentType> extends SlideReports {
  content: Content<Type>;
  /** Its own, also when it plays through an included feed. A preview has none. */
  itemId?: string;
  media?: MediaFacts;
  /** Where to load each of the descriptor's `files` from. Nothing for one that is not to be had. */
  urls: (string | undefined)[];
  /** Changes with each showing. Only the item that playback wants has one. */
  turn?: number;
  /** It may load ahead, and waits for its turn. */
  isCued?: boolean;
  /** A video shows its thumbnail or title for its turn, and loads no decoder. */
  isStill?: boolean;
  /** How far into its turn it should be, with a shared anchor. */
  dueMs?: () => number;
  /** How much of its own time has passed, which starts after the transition. */
  elapsedMs?: () => number;
  onEnded?: () => void;
}

export interface PreviewProps<Type extends ContentType = ContentType> {
  content: Content<Type>;
  media?: MediaFacts;
  /** A smaller picture, which spares the download of the main file. */
  standIn?: string;
  /** Only in a form, which shows all that a screen would, and can play what has a length of its own. */
  trial?: 'stopped' | 'playing';
}

/** What a type's `slide.tsx` exports. */
export interface SlideType<Type extends ContentType = ContentType> {
  Slide: ComponentType<SlideProps<Type>>;
  /** For a type whose slide cannot serve as its own still in the app. */
  Preview?: ComponentType<PreviewProps<Type>>;
  /** Fetches the code that only some content needs, and gives the names of its lists of files. */
  loadParts?: (contents: Content[], menu?: Menu) => Promise<string[]>;
}
