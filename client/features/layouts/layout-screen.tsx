import { use, useState, type ReactElement, type ReactNode } from 'react';
import { useUser } from '#client/data/session/session.ts';
import { useServerClock } from '#client/common/use-server-clock.ts';
import { Area } from '#client/drawing/area.tsx';
import { SourcesContext } from '#client/drawing/sources.ts';
import { Strip } from '#client/stage/strip/strip.tsx';
import { ScreenFrame } from '#client/ui/layout/screen-frame.tsx';
import { WHOLE } from '#shared/core/rectangle.ts';
import type { Layout } from '#shared/layouts/layout.ts';
import styles from './layout-screen.module.css';

interface LayoutScreenProps {
  layout: Pick<Layout, 'orientation' | 'strip'>;
  /** Laid over the zones. Unlike them, it can be reached and pressed. */
  controls?: ReactNode;
  /** The zones. */
  children: ReactNode;
}

/** A screen of the layout's shape, with its real strip. The page around it says what it shows. */
export function LayoutScreen({ layout, controls, children }: LayoutScreenProps): ReactElement {
  const { orientation, strip } = layout;
  const { timeZone } = useUser();
  const clock = useServerClock();
  const headlines = use(SourcesContext).copies?.[strip?.sourceId ?? '']?.entries;
  const [stripHeight, setStripHeight] = useState(0);
  const height = 100 - stripHeight;

  return (
    <ScreenFrame>
      <div className={styles.screen} data-turned={orientation === 'portrait'}>
        <div className={styles.picture} inert aria-hidden="true">
          <Area {...WHOLE} height={height}>
            {children}
          </Area>
          <Strip kept={strip} {...{ clock, headlines, timeZone }} onHeight={setStripHeight} />
        </div>
        {controls && <div style={{ position: 'relative', height: `${height}%` }}>{controls}</div>}
      </div>
    </ScreenFrame>
  );
}
