import type { ReactElement } from 'react';
import { useServiceName } from '#client/ui/layout/site.ts';
import styles from './display-page.module.css';
import { SamplePlayer } from './sample-player.tsx';

export function DisplayPage(): ReactElement {
  return (
    <main className={styles.display}>
      <title>{`Sample display · ${useServiceName()}`}</title>
      <h1 className="visually-hidden">Sample display</h1>
      <SamplePlayer />
    </main>
  );
}
