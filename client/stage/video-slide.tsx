import { useEffectEvent, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { freezeFrame, thawFrame } from './freeze-frame.ts';
import type { Failure, SlideReports } from './reports.ts';
import { TitleCard } from './title-card.tsx';
import styles from './video-slide.module.css';
import { playWatched } from './watch-video.ts';

interface VideoSlideProps extends SlideReports {
  title: string;
  url?: string;
  stillUrl?: string;
  /** Plays from the start whenever this changes. Without it, the slide holds its frame. */
  turn?: number;
  onEnded?: () => void;
}

export function VideoSlide(props: VideoSlideProps): ReactElement {
  const { title, url, stillUrl, turn, onFrame, onEnded, onFailed } = props;
  const videoRef = useRef<HTMLVideoElement>(null);
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const [hasPicture, setHasPicture] = useState(false);
  const isPlaying = turn !== undefined && url !== undefined;

  const reportFrame = useEffectEvent(() => {
    if (canvasRef.current) thawFrame(canvasRef.current);
    setHasPicture(true);
    onFrame?.();
  });
  const reportEnd = useEffectEvent(() => onEnded?.());
  const reportFailure = useEffectEvent((failure: Failure) => {
    setHasPicture(false);
    onFailed?.(failure);
  });

  // Even a paused video holds a decoder, and a television may have only one. So a slide that is
  // not playing shows a copy of its last frame, and lets go of the file.
  const unload = useEffectEvent((video: HTMLVideoElement) => {
    if (!canvasRef.current || !freezeFrame(video, canvasRef.current)) setHasPicture(false);
    video.removeAttribute('src');
    video.load();
  });
  const load = useEffectEvent((video: HTMLVideoElement) => {
    const isRepeat = video.ended && video.getAttribute('src') === url;
    if (isRepeat || !url) return;
    if (video.hasAttribute('src')) unload(video);
    video.src = url;
  });

  useLayoutEffect(() => {
    const video = videoRef.current;
    if (!video || !isPlaying) return undefined;
    load(video);
    return playWatched(video, {
      onFrame: () => reportFrame(),
      onEnded: () => reportEnd(),
      onFailed: (failure) => reportFailure(failure),
    });
  }, [turn, isPlaying]);

  useLayoutEffect(() => {
    const video = videoRef.current;
    return video && isPlaying ? () => unload(video) : undefined;
  }, [isPlaying]);

  return (
    <>
      <video
        ref={videoRef}
        className={styles.video}
        poster={stillUrl}
        aria-label={title}
        muted
        playsInline
      />
      <canvas ref={canvasRef} className={styles.video} hidden />
      {!hasPicture && <TitleCard title={title} pictureUrl={stillUrl} />}
    </>
  );
}
