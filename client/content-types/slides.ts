import { useSyncExternalStore } from 'react';
import { within } from '#client/data/retry.ts';
import type { ContentType } from '#shared/content/content.ts';
import { slideFilesIn } from '#shared/protocol/pages.ts';
import type { SlideType } from './slide.ts';

// Each is a file of its own in the build, so a screen loads only what its feed uses.
const SLIDES: { [Type in ContentType]: () => Promise<SlideType<Type>> } = {
  announcement: () => import('./announcement/slide.tsx'),
  video: () => import('./video/slide.tsx'),
  image: () => import('./image/slide.tsx'),
  menu: () => import('./menu/slide.tsx'),
};

/** A request that hangs is not waited for any longer than this. */
const PATIENCE_MS = 20_000;

const loaded = new Map<ContentType, unknown>();
/** Every type that has been asked for, with its attempt unless that has failed. */
const attempts = new Map<ContentType, Promise<void> | undefined>();
const listeners = new Set<() => void>();

export const slidesInUse = (): ContentType[] => [...attempts.keys()];

async function fetchIntoCache(path: string): Promise<void> {
  const response = await fetch(path, { credentials: 'same-origin' });
  if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
  await response.text();
}

function addStyleSheet(href: string): Promise<unknown> {
  const link = document.createElement('link');
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(link, { rel: 'stylesheet', href, onload, onerror }));
  });
}

async function fetchSlide(type: ContentType): Promise<void> {
  const paths = slideFilesIn(document.head.innerHTML, [type]);
  // A browser never tries a failed import again, so the files are fetched first.
  await within(PATIENCE_MS, Promise.all(paths.map(fetchIntoCache)));
  const slide = await SLIDES[type]();
  await Promise.all(paths.filter((path) => path.endsWith('.css')).map(addStyleSheet));
  loaded.set(type, slide);
  listeners.forEach((listener) => listener());
}

/** After a failure, the next call tries again. */
export function loadSlide(type: ContentType): Promise<void> {
  const attempt = attempts.get(type) ?? fetchSlide(type);
  attempts.set(type, attempt);
  attempt.catch(() => attempts.set(type, undefined));
  return attempt;
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Nothing until `loadSlide` has brought it. */
export function useSlide<Type extends ContentType>(type: Type): SlideType<Type> | undefined {
  return useSyncExternalStore(subscribe, () => loaded.get(type) as SlideType<Type> | undefined);
}
