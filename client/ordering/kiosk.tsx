import { useState, type ReactElement } from 'react';
import styles from './kiosk.module.css';
import type { Shop } from './shop.ts';
import { Visit } from './visit.tsx';

export function Kiosk(shop: Shop): ReactElement {
  // Each customer gets a new tree, so nothing of one order can be left over for the next.
  const [visit, setVisit] = useState(0);
  return (
    <div className={styles.frame}>
      <div className={styles.kiosk}>
        <Visit key={visit} shop={shop} onEnd={() => setVisit(visit + 1)} />
      </div>
    </div>
  );
}
