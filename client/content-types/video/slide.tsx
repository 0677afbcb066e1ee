import {
  useContext,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  type ReactElement,
} from 'react';
import { BesideCode } from '../ordering-code/beside-code.tsx';
import type { SlideProps } from '../slide.ts';
import { followClock } from './follow-clock.ts';
import { PanelsContext } from '#client/drawing/area.tsx';
import { Framed } from '#client/drawing/framed.tsx';
import type { Failure } from '#client/drawing/reports.ts';
import { SoundContext } from '#client/drawing/sound.ts';
import { TitleCard } from '#client/drawing/title-card.tsx';
import { mediaOf } from '#shared/content/content.ts';
import type { MediaKind } from '#shared/media/media.ts';
import styles from './slide.module.css';
import { Subtitles } from './subtitles.tsx';
import { unmute } from './unmute.ts';
import { useCues } from './use-cues.ts';
import { playWatched } from './watch-video.ts';

export { Preview } from './preview.tsx';

export function Slide(props: SlideProps<'video'>): ReactElement {
  return (
    <BesideCode {...props}>
      {props.isStill ? <Still {...props} /> : <Video {...props} />}
    </BesideCode>
  );
}

function urlOf(
  { content, media, urls }: SlideProps<'video'>,
  wanted: MediaKind,
): string | undefined {
  return urls[mediaOf(content, media).findIndex(({ kind }) => kind === wanted)];
}

function Still(props: SlideProps<'video'>): ReactElement {
  const reportFrame = useEffectEvent(() => props.onFrame?.());
  useLayoutEffect(() => reportFrame(), [props.turn]);
  return (
    <Framed surround="plain">
      <TitleCard title={props.content.title} pictureUrl={urlOf(props, 'image')} />
    </Framed>
  );
}

/** Plays from the start whenever `turn` changes. Without a turn, it holds its frame. */
function Video(props: SlideProps<'video'>): ReactElement {
  const { content, media, turn, isCued, dueMs, onFrame, onEnded, onFailed } = props;
  const { title } = content;
  const [url, stillUrl] = [urlOf(props, 'video'), urlOf(props, 'image')];
  const cues = useCues(urlOf(props, 'subtitles'), turn);
  const reportSound = useContext(SoundContext);
  const isOnWall = useContext(PanelsContext) !== undefined;
  const videoRef = useRef<HTMLVideoElement>(null);
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const [hasPicture, setHasPicture] = useState(false);
  const isPlaying = turn !== undefined && url !== undefined;
  const isLoaded = isPlaying || (isCued === true && url !== undefined);
  const hasFailed = useRef(false);
  const loadedUrl = useRef<string>(undefined);
  const [retriedTurn, setRetriedTurn] = useState<number>();
  const [isRunning, setRunning] = useState(false);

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
  const follow = useEffectEvent(
    (video: HTMLVideoElement) => dueMs && followClock(video, dueMs, isOnWall),
  );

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
      onFrame: () => {
        setRunning(true);
        reportFrame();
      },
      onEnded: () => reportEnd(),
      onFailed: (failure) => reportFailure(failure),
    });
    return () => {
      stopFollowing?.();
      stopPlaying();
      setRunning(false);
    };
  }, [turn, isPlaying, retriedTurn]);

  const isHeard = isRunning && media?.sound === 'kept';
  useLayoutEffect(() => {
    const video = videoRef.current;
    return video && isHeard && reportSound ? unmute(video, reportSound) : undefined;
  }, [isHeard, reportSound]);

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
    <Framed surround="plain">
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
      {cues && isPlaying && hasPicture && <Subtitles cues={cues} video={videoRef} />}
      {!hasPicture && <TitleCard title={title} pictureUrl={stillUrl} />}
    </Framed>
  );
}

const LONGEST_SIDE_PX = 1920;

/** Covers a video with a copy of its frame. False if the browser would not give one. */
function freezeFrame(video: HTMLVideoElement, canvas: HTMLCanvasElement): boolean {
  const { videoWidth, videoHeight } = video;
  if (videoWidth === 0 || video.readyState < video.HAVE_CURRENT_DATA) return !canvas.hidden;

  const scale = Math.min(1, LONGEST_SIDE_PX / Math.max(videoWidth, videoHeight));
  canvas.width = Math.ceil(videoWidth * scale);
  canvas.height = Math.ceil(videoHeight * scale);
  const context = canvas.getContext('2d');
  context?.drawImage(video, 0, 0, canvas.width, canvas.height);
  // Some televisions draw video on a plane of its own, and copy nothing from it.
  canvas.hidden = !context?.getImageData(0, 0, 1, 1).data[3];
  return !canvas.hidden;
}

function thawFrame(canvas: HTMLCanvasElement): void {
  canvas.hidden = true;
  canvas.width = 0;
}
