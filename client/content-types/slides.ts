import { useSyncExternalStore } from 'react';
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

const loaded = new Map<ContentType, unknown>();
const loading = new Map<ContentType, Promise<void>>();
const listeners = new Set<() => void>();

export const slidesInUse = (): ContentType[] => [...loading.keys()];

/** Adds a style sheet to the page, or brings a script into the browser's cache. */
async function fetchFile(path: string): Promise<void> {
  const response = await fetch(path, { credentials: 'same-origin' });
  if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
  await response.text();
  if (!path.endsWith('.css')) return;
  await new Promise((onload, onerror) => {
    const link = document.createElement('link');
    document.head.append(Object.assign(link, { rel: 'stylesheet', href: path, onload, onerror }));
  });
}

async function fetchSlide(type: ContentType): Promise<void> {
  // A browser never tries a failed import again, so the files are fetched first.
  await Promise.all(slideFilesIn(document.head.innerHTML, [type]).map(fetchFile));
  loaded.set(type, await SLIDES[type]());
  listeners.forEach((listener) => listener());
}

/** After a failure, the next call tries again. */
export function loadSlide(type: ContentType): Promise<void> {
  const attempt = loading.get(type) ?? fetchSlide(type);
  loading.set(type, attempt);
  attempt.catch(() => loading.delete(type));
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
