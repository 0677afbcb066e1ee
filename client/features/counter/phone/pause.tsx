import { CirclePause, Play } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { api, explain } from '#client/data/http.ts';
import { useAction } from '#client/data/use-action.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { t } from '#client/ui/language/t.ts';
import { useToast } from '#client/ui/status/toast.tsx';
import styles from './notices.module.css';

// Pausing and resuming are two buttons in two places, and each names the state that it wants. So
// neither a double tap nor a colleague's press at the same moment can turn it back.

interface SetterProps extends ComponentProps<typeof Button> {
  shopId: string;
  pauses: boolean;
}

function Setter({ shopId, pauses, ...button }: SetterProps): ReactElement {
  const show = useToast();
  const { busy, run } = useAction();

  async function send(): Promise<void> {
    try {
      await api('PATCH /api/shops/:shopId/phone-pause', { shopId, body: { isPaused: pauses } });
    } catch (error) {
      const reason = explain(error, t('Please try again.'));
      const text = pauses
        ? t('Phone orders may not be paused. {reason}', { reason })
        : t('Phone orders may still be paused. {reason}', { reason });
      show({ text, tone: 'error' });
    }
  }
  return <Button {...button} busy={busy} onClick={() => run(send)} />;
}

export function PauseButton(props: { shopId: string; isPaused: boolean }): ReactElement {
  return (
    <Setter shopId={props.shopId} pauses icon={CirclePause} disabled={props.isPaused}>
      {t('Pause phone orders')}
    </Setter>
  );
}

export function PauseNotice({ shopId }: { shopId: string }): ReactElement {
  return (
    <div className={styles.paused}>
      <CirclePause />
      <p>
        <b>{t('Phone orders are paused.')}</b>{' '}
        <span>{t('Customers can place none, for now or for later.')}</span>
      </p>
      <Setter shopId={shopId} pauses={false} icon={Play} aria-label={t('Resume phone orders')}>
        {t('orders|Resume')}
      </Setter>
    </div>
  );
}
