import { useContext, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { PanelsContext, ShareContext } from './area.tsx';
import { useBrandStyle } from './brand-style.ts';
import styles from './framed.module.css';
import { useSize } from './use-size.ts';

/** A screen that has given up only a strip is still a whole one, with black beside a picture. */
const NEARLY_WHOLE = 0.8;
/** On a wall, a video that would cover less of it than this is cropped to span it. */
const LEAST_COVER = 0.55;
const LANDSCAPE = 1.2;
const WASH_PX = 48;

interface FramedProps {
  /** What fills the room beside it: a blur of the picture itself, or the brand's ground. */
  surround: 'blur' | 'plain';
  children: ReactNode;
}

/** Suits the pictures and videos in it to a zone or a wall, whose shape may be far from theirs. */
export function Framed({ surround, children }: FramedProps): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(box);
  const isWall = (useContext(PanelsContext)?.length ?? 0) > 1;
  const isActive = useContext(ShareContext) < NEARLY_WHOLE || isWall;

  function frameAll(): void {
    if (!isActive) return;
    const video = box.current?.querySelector('video');
    // A picture has `fit`, with which its owner decides this.
    if (video) video.dataset['spans'] = String(isWall && shouldSpan(video, width / height));
    for (const picture of Array.from(box.current?.querySelectorAll('img') ?? [])) {
      if (!picture.naturalWidth) continue;
      picture.dataset['loaded'] = '';
      if (surround === 'blur') wash(picture);
    }
  }
  useLayoutEffect(frameAll);

  return (
    <div
      ref={box}
      className={styles.framed}
      style={useBrandStyle('bold')}
      data-surround={isActive ? surround : undefined}
      onLoad={frameAll}
      onLoadedMetadataCapture={frameAll}
    >
      {children}
    </div>
  );
}

// An upright or square video would lose nearly all of itself on a wide wall.
function shouldSpan(video: HTMLVideoElement, wallRatio: number): boolean {
  const ratio = video.videoWidth / video.videoHeight;
  const cover = Math.min(ratio / wallRatio, wallRatio / ratio);
  return cover < LEAST_COVER && (ratio > LANDSCAPE || ratio > wallRatio);
}

/** A tiny copy, blurred once. A filter on the full picture would slow a television's every frame. */
function wash(picture: HTMLImageElement): void {
  if (picture.dataset['washed'] === picture.src) return;
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = WASH_PX;
  const context = canvas.getContext('2d');
  if (!context) return;
  context.filter = 'blur(3px)';
  context.globalAlpha = 0.62;
  // Drawn past the edges, which would otherwise fade.
  context.drawImage(picture, -8, -8, WASH_PX + 16, WASH_PX + 16);
  // A logo keeps the plain backdrop on which it can be read.
  const { data } = context.getImageData(0, 0, WASH_PX, WASH_PX);
  const isSeeThrough = data.some((value, index) => index % 4 === 3 && value < 100);
  picture.style.setProperty('--wash', isSeeThrough ? 'none' : `url(${canvas.toDataURL()})`);
  picture.dataset['washed'] = picture.src;
}
