import { useEffect, useEffectEvent, type ReactNode } from 'react';
import type { SlideProps } from '#client/content-types/slide.ts';
import { loadSlide, useSlide } from '#client/content-types/slides.ts';
import { DESCRIPTORS, durationOf, mediaOf, pagesOf, playsToEnd } from '#shared/content/content.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import { sourceOf, type MediaSources } from './media-sources.ts';
import { TitleCard } from '#client/drawing/title-card.tsx';
import { WATCHDOG_MS, type Failure } from '#client/drawing/reports.ts';

interface WatchedSlideProps extends Omit<SlideProps, 'content' | 'media' | 'urls'> {
  item: FeedItem;
  sources?: MediaSources;
  /** It has not had a frame yet. */
  isWaiting: boolean;
}

/** Any item, under a watchdog. Without its media it still shows its words. */
export function Slide({ item, sources, isWaiting, ...props }: WatchedSlideProps): ReactNode {
  const { content, media } = item;
  const { turn, isStill } = props;
  const files = mediaOf(content, media).map(({ url }) => sourceOf(url, sources));
  // Any one page is enough to show.
  const needed = pagesOf(content, media) ? files : files.slice(0, 1);

  // A picture that is up stays for its time, whatever becomes of its file.
  const isFragile = playsToEnd(content) || DESCRIPTORS[content.type].canFailOnAir;
  const canFail = turn !== undefined && !isStill && (isWaiting || isFragile);
  const onFailed = canFail ? props.onFailed : undefined;
  const fail = useEffectEvent((failure: Failure) => onFailed?.(failure));

  const isMissing =
    canFail && needed.length > 0 && needed.every(({ status }) => status === 'missing');
  useEffect(() => {
    // Reported outside the render, or React would take a long run of these for an endless loop.
    if (isMissing) void Promise.resolve().then(() => fail('media-missing'));
  }, [isMissing, turn]);

  const patienceMs = Math.min(WATCHDOG_MS, durationOf(content));
  useEffect(() => {
    if (!isWaiting) return undefined;
    const timer = setTimeout(() => fail('too-slow'), patienceMs);
    return () => clearTimeout(timer);
  }, [isWaiting, patienceMs]);

  const OwnSlide = useSlide(content.type)?.Slide;
  useEffect(() => {
    loadSlide(content.type).catch(() => fail('media-missing'));
  }, [content.type, turn]);
  if (!OwnSlide) return !isWaiting && <TitleCard title={content.title} />;

  const urls = files.map(({ url }) => url);
  return <OwnSlide {...props} {...{ content, media, urls, onFailed }} itemId={item.id} />;
}
