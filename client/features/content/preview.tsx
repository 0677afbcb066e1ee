import type { ReactElement } from 'react';
import type { Orientation } from '#shared/layouts/layout.ts';
import { t } from '#client/ui/language/t.ts';
import styles from './preview.module.css';

export function DarkScreen({ orientation }: { orientation?: Orientation }): ReactElement {
  return (
    <p className={styles.dark} data-orientation={orientation}>
      {t('Nothing is on air')}
    </p>
  );
}
