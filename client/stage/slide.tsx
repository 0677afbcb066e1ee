import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { mainFileOf } from '#shared/content/content-media.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import { durationOf } from '#shared/programme/slot.ts';
import { AnnouncementSlide } from '#client/content-types/announcement/slide.tsx';
import { BoardSlide } from '#client/content-types/menu/slide.tsx';
import { ImageSlide } from '#client/content-types/image/slide.tsx';
import { sourceOf, stillOf, type MediaSources } from './media-sources.ts';
import { WATCHDOG_MS, type Failure, type SlideReports } from '#client/drawing/reports.ts';
import { VideoSlide } from '#client/content-types/video/slide.tsx';

interface SlideProps extends SlideReports {
  item: FeedItem;
  sources?: MediaSources;
  /** Only for the item that the timeline wants. */
  turn?: number;
  /** It has not had a frame yet. */
  isWaiting: boolean;
  isCued?: boolean;
  dueMs?: () => number;
  elapsedMs?: () => number;
  onEnded?: () => void;
}

/** Any item, under a watchdog. Without its media it still shows its words. */
export function Slide(props: SlideProps): ReactElement {
  const { item, sources, turn, isWaiting, isCued, dueMs, onFrame, onEnded } = props;
  const { content } = item;
  const { status, url } = sourceOf(mainFileOf(item.content), sources);

  // A picture that is up stays for its time, whatever becomes of its file.
  const canFail = turn !== undefined && (isWaiting || content.type === 'video');
  const onFailed = canFail ? props.onFailed : undefined;
  const fail = useEffectEvent((failure: Failure) => onFailed?.(failure));

  const isMissing = canFail && status === 'missing';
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

  const media = { url, onFrame, onFailed };
  switch (content.type) {
    case 'announcement':
      return <AnnouncementSlide content={content} {...media} />;
    case 'menu':
      return <BoardSlide content={content} elapsedMs={props.elapsedMs} onFrame={onFrame} />;
    case 'image':
      return <ImageSlide content={content} facts={item.media} {...media} />;
    case 'video': {
      const still = stillOf(item);
      const stillUrl = still && sourceOf(still, sources).url;
      const { title } = content;
      return <VideoSlide {...{ title, stillUrl, turn, isCued, dueMs, onEnded }} {...media} />;
    }
  }
}
