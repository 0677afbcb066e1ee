import { RotateCw, Store, TriangleAlert, WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { Spinner } from '#client/ui/buttons/spinner.tsx';
import { EmptyState } from '#client/ui/status/empty-state.tsx';
import type { Start } from '../start.ts';
import { OpenOrders } from '../status/open-orders.tsx';
import styles from './no-menu.module.css';

/** Why there is nothing to show. With no problem, it is still on its way. */
export function NoMenu({ problem }: { problem?: Start['problem'] | 'crashed' }): ReactElement {
  const { t } = useLook();
  const again = (
    <Button icon={RotateCw} onClick={() => location.reload()}>
      {t('Try again')}
    </Button>
  );

  return (
    <div className={styles.state}>
      {problem === 'off' && (
        <>
          <EmptyState icon={Store} title={t('This shop takes no phone orders.')} action={again}>
            {t('Please order at the counter, or ask there for the right address.')}
          </EmptyState>
          <OpenOrders />
        </>
      )}
      {problem === 'unreachable' && (
        <EmptyState icon={WifiOff} title={t('The shop cannot be reached')} action={again}>
          {t('Please check your connection. This page keeps trying.')}
        </EmptyState>
      )}
      {problem === 'crashed' && (
        <EmptyState icon={TriangleAlert} title={t('Something went wrong')} action={again}>
          {t('Please try again, or ask at the counter.')}
        </EmptyState>
      )}
      {!problem && (
        <output>
          <Spinner /> {t('Loading…')}
        </output>
      )}
    </div>
  );
}
