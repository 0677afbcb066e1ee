import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { useHasLasted } from '#client/data/use-has-lasted.ts';
import { Canvas } from '#client/drawing/canvas.tsx';
import type { CanvasSize } from '#client/drawing/shape.ts';
import { TitleCard } from '#client/drawing/title-card.tsx';
import type { PreviewProps, SlideProps } from '../slide.ts';
import { PageFrame } from './page-frame.tsx';
import { TYPING_PAUSE_MS } from './typing-pause.ts';

const RETRY_MS = 10_000;
/** A load that has not ended by then is begun again. */
const LONGEST_LOAD_MS = 60_000;

/** A new address starts afresh, so that the old page never stands in for it. */
export function Slide(props: SlideProps<'web'>): ReactElement {
  return <Page key={props.content.url} {...props} />;
}

interface Loads {
  /** The number of the latest load, and how it went. */
  latest: number;
  outcome: 'loading' | 'loaded' | 'failed';
  /** The one on show. It stays until a later one has loaded, so a refresh never blinks. */
  shown?: number;
}

function Page({ content, turn, onFrame, onFailed }: SlideProps<'web'>): ReactElement {
  const { url, title, zoomPercent, refreshMinutes } = content;
  const [{ latest, outcome, shown }, setLoads] = useState<Loads>({ latest: 0, outcome: 'loading' });

  const waits = { loading: LONGEST_LOAD_MS, loaded: refreshMinutes * 60_000, failed: RETRY_MS };
  const waitMs = waits[outcome];
  useEffect(() => {
    if (!waitMs) return undefined;
    const loadAgain = (): void =>
      setLoads((loads) => ({ ...loads, latest: latest + 1, outcome: 'loading' }));
    const timer = setTimeout(loadAgain, waitMs);
    return () => clearTimeout(timer);
  }, [latest, outcome, waitMs]);

  // It may have failed while it was cued, when nobody was listening.
  const hasNothing = outcome === 'failed' && shown === undefined;
  const report = useEffectEvent(() => onFailed?.('page-unavailable'));
  useEffect(() => {
    if (hasNothing) report();
  }, [hasNothing, turn]);

  function succeed(load: number): void {
    if (load === shown) return;
    setLoads({ latest: load, outcome: 'loaded', shown: load });
    onFrame?.();
  }

  const fail = (load: number): void =>
    setLoads((loads) => ({
      latest: loads.latest,
      outcome: load === loads.latest ? 'failed' : loads.outcome,
      shown: load === loads.shown ? undefined : loads.shown,
    }));

  const open = [shown, outcome === 'loading' ? latest : undefined];
  // A zone shows less of the page, at the size that it has on a whole screen.
  const frames = ({ zoom }: CanvasSize): ReactElement[] =>
    open
      .filter((load) => load !== undefined)
      .map((load) => (
        <PageFrame
          key={load}
          {...{ url, title }}
          zoomPercent={zoomPercent / Math.min(zoom, 1)}
          isHidden={load !== shown}
          onLoaded={() => succeed(load)}
          onFailed={() => fail(load)}
        />
      ));

  return (
    <>
      <TitleCard title={title} />
      <Canvas>{frames}</Canvas>
    </>
  );
}

/** Only the form visits the page. A list would load dozens at once. */
export function Preview({ content, trial }: PreviewProps<'web'>): ReactElement {
  const isSettled = useHasLasted(content.url, TYPING_PAUSE_MS);
  return trial && isSettled && content.url ? (
    <Slide content={content} urls={[]} />
  ) : (
    <TitleCard title={content.title} />
  );
}
