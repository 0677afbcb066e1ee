import { WifiOff } from 'lucide-react';
import { useLayoutEffect, type ReactElement, type ReactNode } from 'react';
import styles from './frame.module.css';
import { useLook } from '#client/drawing/look.ts';
import { smallCopyOf } from '#client/drawing/prices.ts';
import { Branded } from '#client/ordering/branded.tsx';
import { NEUTRAL_PALETTE } from '#shared/brand/look.ts';
import { useVisit } from '../visit.ts';

interface FrameProps {
  header?: ReactNode;
  children: ReactNode;
}

/** Dresses the page, and as much of the browser as it can, as the business's own. */
export function Frame({ header, children }: FrameProps): ReactElement {
  const { t, businessName, brand } = useLook();
  const { isOffline } = useVisit();
  const { bold, light } = brand?.palette ?? NEUTRAL_PALETTE;
  const title = businessName ?? t('Order from your phone');
  const icon = brand?.logo?.url;

  useLayoutEffect(() => {
    document.title = title;
    document.documentElement.lang = t.language;
    document.documentElement.style.setProperty('--page-ground', light.background);
    document.querySelector('[name="theme-color"]')?.setAttribute('content', bold.background);
    document
      .querySelector('[rel="icon"]')
      ?.setAttribute('href', icon ? smallCopyOf(icon) : 'data:,');
  }, [title, t, light, bold, icon]);

  return (
    <Branded className={styles.frame}>
      {header}
      <main tabIndex={-1}>
        {!header && <h1 className="visually-hidden">{title}</h1>}
        {children}
      </main>
      <output className={styles.offline}>
        {isOffline && (
          <span>
            <WifiOff /> {t('No connection. This page may be out of date.')}
          </span>
        )}
      </output>
    </Branded>
  );
}
