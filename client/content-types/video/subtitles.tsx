import { useEffect, useState, type ReactElement, type RefObject } from 'react';
import { Canvas } from '#client/drawing/canvas.tsx';
import { applyLargest, useFit } from '#client/drawing/fit-text.ts';
import type { Size } from '#client/drawing/use-size.ts';
import { cuesAt, type Cue } from '#shared/media/cues.ts';
import styles from './subtitles.module.css';

const CHECK_MS = 40;
/** Beside the picture, a black band of this height has room for them. */
const ROOMY_BAND_PX = 480;
const SMALLEST_SCALE = 0.4;

interface SubtitlesProps {
  cues: Cue[];
  /** They follow its position. With none, the first is shown. */
  video?: RefObject<HTMLVideoElement | null>;
}

/** A TV's own subtitles are small, where it draws them at all, and do not turn with the picture. */
export function Subtitles({ cues, video }: SubtitlesProps): ReactElement {
  const [shown, setShown] = useState<Cue[]>([]);
  const [shape, setShape] = useState(0);

  useEffect(() => {
    let last: Cue[] | undefined;
    function check(): void {
      const element = video?.current;
      const due = element ? cuesAt(cues, element.currentTime * 1000) : cues.slice(0, 1);
      if (due.length === last?.length && due.every((cue) => last?.includes(cue))) return;
      setShown((last = due));
      setShape(element?.videoHeight ? element.videoWidth / element.videoHeight : 0);
    }
    check();
    // A video's own `timeupdate` comes only four times a second.
    const timer = video && setInterval(check, CHECK_MS);
    return () => clearInterval(timer);
  }, [cues, video]);

  return (
    <Canvas>
      {(canvas) =>
        [true, false].map((isAtTop) => (
          <Lines
            key={String(isAtTop)}
            cues={shown}
            isAtTop={isAtTop}
            band={bandBeside(canvas, shape)}
            canvas={canvas}
          />
        ))
      }
    </Canvas>
  );
}

/** The height of the black above and below a wide picture on a tall screen, if text fits there. */
function bandBeside({ width, height }: Size, shape: number): number | undefined {
  const band = (height - width / shape) / 2;
  return band >= ROOMY_BAND_PX ? band : undefined;
}

function Lines({
  cues,
  isAtTop,
  band,
  canvas,
}: {
  cues: Cue[];
  isAtTop: boolean;
  band?: number;
  canvas: Size;
}): ReactElement {
  // Captions that roll up repeat the line before, in a cue that overlaps it.
  const lines = new Set<string>();
  for (const cue of cues)
    if (cue.isAtTop === isAtTop) for (const line of cue.lines) lines.add(line);

  return (
    <div
      ref={useFit(cues, fitLines)}
      className={isAtTop ? styles.top : styles.bottom}
      data-beside={band && ''}
      style={{ height: band }}
    >
      <div className={styles.lines} style={{ padding: `${edgeOf(canvas)}px 0` }}>
        {[...lines].map((line) => (
          <p key={line} dir={directionOf(line)}>
            {line}
          </p>
        ))}
      </div>
    </div>
  );
}

/** Keeps them clear of what a TV's overscan cuts off. */
const edgeOf = ({ width, height }: Size): number => Math.min(width, height, 1080) * 0.052;

function fitLines(box: HTMLElement): void {
  const lines = box.firstChild as HTMLElement;
  applyLargest(SMALLEST_SCALE, (scale) => {
    lines.style.fontSize = `${scale}em`;
    return lines.offsetHeight <= box.clientHeight;
  });
}

/** By most of its letters: `auto` goes by the first, which is often a brand's name. */
function directionOf(line: string): 'rtl' | 'ltr' {
  const count = (letters: RegExp): number => line.split(letters).length;
  return count(/[\u0590-\u08ff\ufb1d-\ufefc]/) > count(/[a-z\u00c0-\u052f]/i) ? 'rtl' : 'ltr';
}
