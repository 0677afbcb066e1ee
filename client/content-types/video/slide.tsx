import { useEffectEvent, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { followClock } from './follow-clock.ts';
import { freezeFrame, thawFrame } from './freeze-frame.ts';
import type { Failure, SlideReports } from '#client/drawing/reports.ts';
import { TitleCard } from '#client/drawing/title-card.tsx';
import styles from './slide.module.css';
import { playWatched } from './watch-video.ts';

interface VideoSlideProps extends SlideReports {
  title: string;
  url?: string;
  stillUrl?: string;
  /** Plays from the start whenever this changes. Without it, the slide holds its frame. */
  turn?: number;
  /** Decodes its first frame, and waits for its turn. */
  isCued?: boolean;
  /** The position to hold, on a shared timeline. */
  dueMs?: () => number;
  onEnded?: () => void;
}

export function VideoSlide(props: VideoSlideProps): ReactElement {
  const { title, url, stillUrl, turn, isCued, dueMs, onFrame, onEnded, onFailed } = props;
  const videoRef = useRef<HTMLVideoElement>(null);
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const [hasPicture, setHasPicture] = useState(false);
  const isPlaying = turn !== undefined && url !== undefined;
  const isLoaded = isPlaying || (isCued === true && url !== undefined);
  const hasFailed = useRef(false);
  const loadedUrl = useRef<string>(undefined);
  const [retriedTurn, setRetriedTurn] = useState<number>();

  const reportFrame = useEffectEvent(() => {
    if (canvasRef.current) thawFrame(canvasRef.current);
    setHasPicture(true);
    onFrame?.();
  });
  const reportEnd = useEffectEvent(() => onEnded?.());
  const reportFailure = useEffectEvent((failure: Failure) => {
    hasFailed.current = true;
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
    // On a shared timeline a sound video is moved to its position, from wherever it is.
    const isUsable = video.ended || (dueMs && !hasFailed.current && !video.error);
    if (!url || (isUsable && video.getAttribute('src') === url)) return;
    hasFailed.current = false;
    if (video.hasAttribute('src')) unload(video);
    video.src = loadedUrl.current = url;
  });
  const follow = useEffectEvent((video: HTMLVideoElement) => dueMs && followClock(video, dueMs));

  useLayoutEffect(() => {
    const video = videoRef.current;
    if (!video || !isLoaded || isPlaying) return undefined;
    load(video);
    video.onloadeddata = () => video.videoWidth > 0 && reportFrame();
    return () => void (video.onloadeddata = null);
  }, [isLoaded, isPlaying]);

  useLayoutEffect(() => {
    const video = videoRef.current;
    if (!video || !isPlaying) return undefined;
    load(video);
    const stopFollowing = follow(video);
    const stopPlaying = playWatched(video, {
      onFrame: () => reportFrame(),
      onEnded: () => reportEnd(),
      onFailed: (failure) => reportFailure(failure),
    });
    return () => {
      stopFollowing?.();
      stopPlaying();
    };
  }, [turn, isPlaying, retriedTurn]);

  // A video that would not play gets one more try in its turn, if it is given another source.
  const retry = useEffectEvent(() => {
    if (isPlaying && url !== loadedUrl.current && !hasPicture) setRetriedTurn(turn);
  });
  useLayoutEffect(() => retry(), [url]);

  useLayoutEffect(() => {
    const video = videoRef.current;
    return video && isLoaded ? () => unload(video) : undefined;
  }, [isLoaded]);

  return (
    <>
      <video
        ref={videoRef}
        className={styles.video}
        poster={stillUrl}
        aria-label={title}
        preload={isCued ? 'auto' : undefined}
        muted
        playsInline
      />
      <canvas ref={canvasRef} className={styles.video} hidden />
      {!hasPicture && <TitleCard title={title} pictureUrl={stillUrl} />}
    </>
  );
}
