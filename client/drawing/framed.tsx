import { useContext, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { PanelsContext, ShareContext } from './area.tsx';
import { useBrandStyle } from './brand-style.ts';
import styles from './framed.module.css';
import { useSize } from './use-size.ts';

/** A screen that has given up only a strip is still a whole one, with black beside a picture. */
const NEARLY_WHOLE = 0.8;
/** On a wall, a picture that would cover less of it than this is cropped to span it. */
const LEAST_COVER = 0.55;
const LANDSCAPE = 1.2;
const WASH_PX = 48;

interface FramedProps {
  /** What fills the room beside it: a blur of the picture itself, or the brand's ground. */
  surround: 'blur' | 'plain';
  /** It is never cropped. */
  isWhole?: boolean;
  children: ReactNode;
}

/** Suits the pictures and videos in it to a zone or a wall, whose shape may be far from theirs. */
export function Framed({ surround, isWhole, children }: FramedProps): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(box);
  const isWall = (useContext(PanelsContext)?.length ?? 0) > 1;
  const isActive = useContext(ShareContext) < NEARLY_WHOLE || isWall;

  function frameAll(): void {
    if (!isActive) return;
    for (const media of Array.from(box.current?.querySelectorAll('img, video') ?? [])) {
      if (!(media instanceof HTMLImageElement || media instanceof HTMLVideoElement)) continue;
      const ratio = ratioOf(media);
      if (!ratio) continue;
      const spans = isWall && !isWhole && shouldSpan(ratio, width / height);
      media.dataset['spans'] = String(spans);
      if (surround === 'blur' && !spans && media instanceof HTMLImageElement) wash(media);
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

/** Not a number until it has loaded. */
function ratioOf(media: HTMLImageElement | HTMLVideoElement): number {
  return media instanceof HTMLImageElement
    ? media.naturalWidth / media.naturalHeight
    : media.videoWidth / media.videoHeight;
}

// A poster or a square logo would lose nearly all of itself on a wide wall.
function shouldSpan(ratio: number, wallRatio: number): boolean {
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
