import { useRef, type ReactElement } from 'react';
import { TitleCard } from '#client/drawing/title-card.tsx';
import { mediaOf } from '#shared/content/content.ts';
import { BesideCode } from '../ordering-code/beside-code.tsx';
import type { PreviewProps } from '../slide.ts';
import styles from './slide.module.css';
import { Subtitles } from './subtitles.tsx';
import { useCues } from './use-cues.ts';

/** Always muted. In a form it has its subtitles: the first, or each in turn while it plays. */
export function Preview({ content, media, standIn, trial }: PreviewProps<'video'>): ReactElement {
  const { videoFile, thumbnail, title } = content;
  const video = useRef<HTMLVideoElement>(null);
  const cues = useCues(
    trial && mediaOf(content, media).find(({ kind }) => kind === 'subtitles')?.url,
  );
  const hasFile = videoFile && (!media || media.status === 'ready');
  const isPlaying = Boolean(hasFile) && trial === 'playing';
  const still = thumbnail || standIn;

  return (
    <BesideCode content={content}>
      {isPlaying || (hasFile && !still) ? (
        <video
          key={trial}
          ref={video}
          className={styles.video}
          // Safari draws no frame until it is asked for a time.
          src={isPlaying ? videoFile : `${videoFile}#t=0.1`}
          preload="metadata"
          autoPlay={isPlaying}
          loop
          muted
          playsInline
        />
      ) : (
        <TitleCard title={title} pictureUrl={still ?? ''} />
      )}
      {cues && <Subtitles cues={cues} video={isPlaying ? video : undefined} />}
    </BesideCode>
  );
}
