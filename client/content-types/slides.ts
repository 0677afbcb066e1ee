import { lazyCode, useLoaded, type LazyCode } from '#client/data/lazy-code.ts';
import type { ContentType } from '#shared/content/content.ts';
import type { SlideType } from './slide.ts';

const SLIDES: { [Type in ContentType]: () => Promise<SlideType<Type>> } = {
  announcement: () => import('./announcement/slide.tsx'),
  video: () => import('./video/slide.tsx'),
  notice: () => import('./notice/slide.tsx'),
  image: () => import('./image/slide.tsx'),
  slideshow: () => import('./slideshow/slide.tsx'),
  document: () => import('./document/slide.tsx'),
  web: () => import('./web/slide.tsx'),
  menu: () => import('./menu/slide.tsx'),
  offer: () => import('./offer/slide.tsx'),
  agenda: () => import('./agenda/slide.tsx'),
  news: () => import('./news/slide.tsx'),
  feed: () => import('./feed/slide.tsx'),
};

type Loaded = Pick<SlideType, 'loadParts'>;

const codes = new Map<ContentType, LazyCode<Loaded>>();

function codeOf(type: ContentType): LazyCode<Loaded> {
  const code = codes.get(type) ?? lazyCode<Loaded>(`slide-${type}`, SLIDES[type]);
  codes.set(type, code);
  return code;
}

/** After a failure, the next call tries again. */
export const loadSlide = (type: ContentType): Promise<Loaded> => codeOf(type).load();

/** Nothing until `loadSlide` has brought it. */
export function useSlide<Type extends ContentType>(type: Type): SlideType<Type> | undefined {
  return useLoaded(codeOf(type)) as SlideType<Type> | undefined;
}
