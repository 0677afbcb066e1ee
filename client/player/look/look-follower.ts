import { fetchAsset } from '#client/data/import-listed.ts';
import { within } from '#client/data/retry.ts';
import { wordsPath } from '#client/data/words.ts';
import type { Look } from '#client/drawing/look.ts';
import { typefaceFiles } from '#client/drawing/typefaces.ts';
import { sourceOf, type MediaSources } from '#client/stage/media-sources.ts';
import type { MediaReference } from '#shared/content/descriptor.ts';
import { ignore } from '../guards.ts';
import { keepForOfflineStart } from '../shell/offline-start.ts';
import { createStoredValue } from '../storage/stored-value.ts';
import { readLook } from './read-look.ts';
import { browserLocale, createWordsKeeper, WORDS_PATIENCE_MS, type Words } from './words-keeper.ts';

/** After this, a screen that has never had a look says in its browser's language that it loads. */
const BLANK_MS = 600;

export interface LookFollower {
  /** Nothing until there are words to draw with. */
  get: (sources: MediaSources) => Look | undefined;
  /** Of the look that it holds, for the server. Empty with none. */
  getVersion: () => string;
  /** The logo, which is stored as the feed's files are. */
  getFiles: () => MediaReference[];
  hear: (payload: unknown) => void;
  /** Ends when the shop's look can be drawn, or is not worth waiting for. */
  whenReady: () => Promise<unknown>;
  /** For when there is something to say, and no look to be had. */
  makeDo: () => void;
  /** Keeps the words and the typeface for a start without the server. */
  keep: () => void;
  forget: () => void;
  stop: () => void;
}

const fetched = new Set<string>();

// A typeface is otherwise fetched on first use, which may come when the server is away.
async function keepAsset(path: string): Promise<void> {
  if (!fetched.has(path)) await fetchAsset(path);
  fetched.add(path);
  await keepForOfflineStart([path]);
}

/** Follows the language and brand of a screen's shop, starting from what it had last time. */
export function createLookFollower(name: string, onChange: () => void): LookFollower {
  const stored = createStoredValue(`look ${name}`);
  let held = readLook(stored.read());
  let words: Words | undefined;
  let onReady: () => void;
  const ready = new Promise<void>((resolve) => (onReady = resolve));
  const keeper = createWordsKeeper((spoken) => {
    words = spoken;
    onChange();
  });

  function speak(): void {
    if (held) void keeper.speak(held.locale, held.secondLocale).then(onReady);
  }

  function makeDo(): void {
    if (!held) void keeper.speak(browserLocale());
  }

  const blank = setTimeout(makeDo, BLANK_MS);
  speak();

  return {
    makeDo,
    getVersion: () => held?.version ?? '',
    getFiles: () => (held?.brand?.logo ? [{ url: held.brand.logo.url, kind: 'image' }] : []),
    whenReady: () => within(WORDS_PATIENCE_MS, ready).catch(makeDo),

    get(sources) {
      let brand = held?.brand;
      if (brand?.logo) {
        const { url = brand.logo.url } = sourceOf(brand.logo.url, sources);
        brand = { ...brand, logo: { ...brand.logo, url } };
      }
      const { businessName, orderingUrl, isLanguageAssumed } = held ?? {};
      return words && { ...words, businessName, brand, orderingUrl, isLanguageAssumed };
    },

    hear(payload) {
      const look = readLook(payload);
      if (!look) return;
      held = look;
      stored.write(payload);
      speak();
    },

    keep() {
      const paths = [words?.t, words?.secondT].map((t) => t && wordsPath(t.language));
      if (held?.brand) paths.push(...typefaceFiles(held.brand.typeface));
      for (const path of paths) if (path) keepAsset(path).catch(ignore);
    },

    forget() {
      held = undefined;
      stored.erase();
    },

    stop() {
      clearTimeout(blank);
      keeper.stop();
    },
  };
}
