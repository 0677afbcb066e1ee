import { useState, type ReactElement } from 'react';
import styles from './brand-card.module.css';
import { BrandLogo } from './brand-logo.tsx';
import { applyLargest, SMALLEST_SCALE, useFit } from './fit-text.ts';
import { useLook } from './look.ts';
import { OnPanels } from './on-panels.tsx';
import type { CanvasSize } from './shape.ts';

const LARGEST_NAME_PX = 150;
/** On the screen. Below this, a long word is broken instead. */
const SMALLEST_UNBROKEN_PX = 26;

/** The logo and the name, for a zone that has nothing to show. `name` serves if the look has none. */
export function BrandCard({ name }: { name?: string }): ReactElement {
  const { businessName = name } = useLook();
  return <OnPanels>{(canvas) => <Card name={businessName} canvas={canvas} />}</OnPanels>;
}

function Card({ name, canvas }: { name?: string; canvas: CanvasSize }): ReactElement {
  // In a band, the name has the width that the logo leaves.
  const [loads, setLoads] = useState(0);
  const box = useFit(`${loads} ${name}`, (element) => {
    const sign = element.firstChild as HTMLElement;
    const fitsAt = (scale: number): boolean => {
      sign.style.fontSize = `${scale * LARGEST_NAME_PX}px`;
      return sign.offsetHeight <= element.clientHeight && sign.scrollWidth <= sign.clientWidth;
    };
    sign.style.wordBreak = '';
    const unbroken = SMALLEST_UNBROKEN_PX / canvas.zoom / LARGEST_NAME_PX;
    const largest = canvas.shape === 'band' && canvas.isSmall ? 0.65 : 1;
    const mustBreak = !fitsAt(unbroken);
    if (mustBreak) sign.style.wordBreak = 'break-word';
    applyLargest(SMALLEST_SCALE, fitsAt, mustBreak ? unbroken * 1.5 : largest);
  });
  return (
    <div className={styles.card} style={{ fontSize: Math.min(canvas.width, canvas.height) / 10 }}>
      <div ref={box} className={styles.box}>
        <div className={styles.sign}>
          <span aria-hidden onLoad={() => setLoads(loads + 1)}>
            <BrandLogo surface="bold" />
          </span>
          {name && <p dir="auto">{name}</p>}
        </div>
      </div>
    </div>
  );
}
