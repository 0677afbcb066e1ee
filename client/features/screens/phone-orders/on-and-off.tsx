import { CalendarClock, ConciergeBell, Power, QrCode } from 'lucide-react';
import type { ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { useDialog } from '#client/common/forms/use-dialog.tsx';
import { api } from '#client/data/http.ts';
import { useAction } from '#client/data/use-action.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { t } from '#client/ui/language/t.ts';
import { Card } from '#client/ui/layout/card.tsx';
import { Message } from '#client/ui/status/message.tsx';
import type { Shop } from '#shared/screens/shop.ts';
import styles from './phone-orders.module.css';

export function TurnOn({ shop, mayChange }: { shop: Shop; mayChange: boolean }): ReactElement {
  const { busy, error, run } = useAction();
  const turnOn = (): Promise<unknown> =>
    api('PATCH /api/shops/:shopId', { shopId: shop.id, body: { phoneOrders: {} } });

  return (
    <Card>
      <h2>{t('Let customers order from their own phones')}</h2>
      <ul className={styles.points}>
        <li>
          <QrCode />
          {t('They scan a code on your poster or your screens. They need no app and no account.')}
        </li>
        <li>
          <CalendarClock />
          {t('They order for now, or for a pickup time within your opening hours.')}
        </li>
        <li>
          <ConciergeBell />
          {t('Each order comes to your counter when it is due, and is paid for there.')}
        </li>
      </ul>
      {error && <Message tone="error">{error}</Message>}
      {mayChange ? (
        <div className={styles.actions}>
          <Button variant="primary" icon={Power} busy={busy} onClick={() => run(turnOn)}>
            {t('Turn on phone orders')}
          </Button>
        </div>
      ) : (
        <p className="note">{t('Phone orders are off here. The owner can turn them on.')}</p>
      )}
    </Card>
  );
}

export function TurnOff({ shop }: { shop: Shop }): ReactElement {
  const [dialog, open] = useDialog();
  return (
    <div className={styles.actions}>
      <Button icon={Power} onClick={() => open(TurnOffDialog, { shop })}>
        {t('Turn off phone orders')}
      </Button>
      {dialog}
    </div>
  );
}

function TurnOffDialog({ shop, onClose }: Closable & { shop: Shop }): ReactElement {
  return (
    <FormDialog
      title={t('Turn off phone orders at {shop}?', { shop: shop.name })}
      submitLabel={t('Turn off')}
      isDangerous
      onSubmit={() =>
        api('PATCH /api/shops/:shopId', { shopId: shop.id, body: { phoneOrders: null } })
      }
      onClose={onClose}
    >
      <p>{t('The address and the poster stop taking orders, and the codes leave your screens.')}</p>
      <p>
        {t(
          'Orders already placed are not cancelled. They still come to the counter, and their customers can still follow them.',
        )}
      </p>
      <p className="note">
        {t('Your settings and the address are kept. For a short break, pause at the counter.')}
      </p>
    </FormDialog>
  );
}
