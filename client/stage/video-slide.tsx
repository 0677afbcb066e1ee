import { useEffect, useEffectEvent, useRef, useState, type ReactElement } from 'react';
import type { Video } from '#shared/feed/content.ts';
import { VideoCard } from './video-card.tsx';
import styles from './video-slide.module.css';

interface VideoSlideProps {
  content: Video;
  /** Plays from the start whenever this changes. Without it, the video holds its frame. */
  turn?: number;
  onFrame?: () => void;
  onEnded?: () => void;
  onFailed?: () => void;
}

export function VideoSlide(props: VideoSlideProps): ReactElement {
  const { content, turn, onFrame, onEnded, onFailed } = props;
  const ref = useRef<HTMLVideoElement>(null);
  const [isBroken, setIsBroken] = useState(false);

  function fail(): void {
    setIsBroken(true);
    onFailed?.();
  }
  const onRefused = useEffectEvent(fail);

  useEffect(() => {
    const video = ref.current;
    if (!video || turn === undefined) return undefined;
    if (video.error) video.load();
    else if (video.currentTime > 0) video.currentTime = 0;
    video.play().catch((error: unknown) => {
      // Pausing rejects too, and a bad file is reported by the error event.
      if (error instanceof DOMException && error.name === 'NotAllowedError') onRefused();
    });
    return () => video.pause();
  }, [turn]);

  return (
    <>
      <video
        ref={ref}
        className={styles.video}
        src={content.videoFile}
        poster={content.thumbnail}
        aria-label={content.title}
        preload="auto"
        muted
        playsInline
        onLoadedData={onFrame}
        onPlaying={() => setIsBroken(false)}
        onEnded={onEnded}
        onError={fail}
      />
      {isBroken && <VideoCard content={content} />}
    </>
  );
}
