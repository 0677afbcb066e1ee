import type { AnimationEvent, ReactElement } from 'react';
import type { FeedItem } from '#shared/feed/feed.ts';
import { TRANSITION_MS } from '#shared/feed/limits.ts';
import { AnnouncementSlide } from './announcement-slide.tsx';
import { ImageSlide } from './image-slide.tsx';
import type { Playback } from './playback.ts';
import styles from './stage.module.css';
import type { Layer, Layers } from './use-layers.ts';
import { VideoSlide } from './video-slide.tsx';

interface StageProps {
  layers: Layers;
  rotation: readonly FeedItem[];
  turn: number;
  playback: Playback;
}

/** Draws the layers, and tells playback what their media did. */
export function Stage({ layers, rotation, turn, playback }: StageProps): ReactElement {
  const { leaving, shown, waiting } = layers;
  const finish = (): void => playback.finished(turn);

  function appear(): void {
    layers.showWaiting();
    playback.appeared(turn);
  }

  // A broken video is passed over unseen, unless that would leave nothing on, or a removed item.
  function passOver(): void {
    if (!rotation.some(({ id }) => id === shown?.item.id)) layers.showWaiting();
    finish();
  }

  function slideOf(layer: Layer): ReactElement {
    const { content } = layer.item;
    const onFrame = layer === waiting ? appear : undefined;
    if (content.type === 'announcement') {
      return <AnnouncementSlide content={content} onFrame={onFrame} />;
    }
    if (content.type === 'image') return <ImageSlide content={content} onFrame={onFrame} />;
    // Some browsers fetch no frame until told to play, so a waiting video starts out of sight.
    if (layer === waiting) {
      return <VideoSlide content={content} turn={turn} onFrame={onFrame} onFailed={passOver} />;
    }
    // A video stops as soon as another item is wanted, so two never play at once.
    if (waiting || layer === leaving) return <VideoSlide content={content} />;
    return <VideoSlide content={content} turn={turn} onEnded={finish} onFailed={finish} />;
  }

  function phaseOf(layer: Layer): string {
    if (layer === leaving) return 'leaving';
    if (layer === waiting) return shown ? 'waiting' : 'opening';
    return leaving ? 'entering' : 'shown';
  }

  function onAnimationEnd(event: AnimationEvent): void {
    if (event.target === event.currentTarget) layers.dropLeaving();
  }

  const stack = [leaving, shown, waiting].filter((layer) => layer !== undefined);
  // The very first item has nothing to wait behind, so it is on air while it loads.
  const onAir = shown ?? waiting;

  return (
    <>
      {stack.map((layer) => (
        <div
          key={layer.key}
          className={styles.layer}
          style={{ animationDuration: `${TRANSITION_MS}ms` }}
          data-phase={phaseOf(layer)}
          data-on-air={layer === onAir ? layer.item.id : undefined}
          aria-hidden={layer !== onAir}
          onAnimationEnd={onAnimationEnd}
        >
          {slideOf(layer)}
        </div>
      ))}
    </>
  );
}
