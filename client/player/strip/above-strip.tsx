import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { lazyCode } from '#client/data/lazy-code.ts';
import { Area } from '#client/drawing/area.tsx';
import type { Setup } from '../paired/read-setup.ts';
import { usePart } from '../parts.ts';
import type { View } from '../session.ts';

const STRIP = lazyCode('strip', () => import('./part.tsx'));

/** The strip's code is fetched ahead of the first message, but behind the first slide. */
const AHEAD_MS = 2000;

interface AboveStripProps {
  view: View;
  setup?: Setup;
  isHidden?: boolean;
  children: ReactNode;
}

/** Gives its children the room that the strip leaves, without ever mounting them anew. */
export function AboveStrip({ view, setup, isHidden, children }: AboveStripProps): ReactElement {
  const [height, setHeight] = useState(0);
  const [isDue, setDue] = useState(false);
  // Until the feed is there, the clock may not be the server's.
  const isOn = !isHidden && view.link.status === 'playing';
  useEffect(() => {
    if (isOn) setTimeout(setDue, AHEAD_MS, true);
  }, [isOn]);
  const part = usePart(STRIP, isDue || (isOn && !!(view.messages ?? view.layout?.strip)));

  return (
    <>
      <Area x={0} y={0} width={100} height={100 - height}>
        {children}
      </Area>
      {isOn && part && <part.LiveStrip view={view} setup={setup} onHeight={setHeight} />}
    </>
  );
}
