import { Play } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { useDialog } from '#client/common/forms/use-dialog.tsx';
import { api, type ReplyOf } from '#client/data/http.ts';
import { useTopic } from '#client/data/live/use-topic.ts';
import { useIsLimited, useMay } from '#client/data/session/session.ts';
import { useAction } from '#client/data/use-action.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { rich } from '#client/ui/language/rich.ts';
import { t } from '#client/ui/language/t.ts';
import { Message } from '#client/ui/status/message.tsx';
import { phoneReachOf } from '#shared/phone-orders/reach.ts';
import { CATALOGUE_PATH } from '#shared/protocol/pages.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { ShopDialog } from '../dialogs/shop-dialog.tsx';
import styles from './phone-orders.module.css';

const code = (text: ReactNode): ReactElement => <code className={styles.setting}>{text}</code>;

/** Goes by the server's settings. Only a phone can show that the address works. */
export function ReachNotice(address: ReplyOf<'GET /api/ordering-address'>): ReactNode {
  const { origin, reach, mayLackProxy } = address;
  // Whoever has come by another address has shown that the server has one.
  const hasOtherAddress = phoneReachOf(location.origin) !== 'none';
  const values = { origin, code };

  if (reach === 'none') {
    return (
      <Message tone="warning">
        <strong>{t('Phones cannot reach this server’s address.')}</strong>{' '}
        {rich(
          '<code>{origin}</code> works only on the computer that runs the server, so the codes on your poster and your screens will not open on phones.',
          values,
        )}{' '}
        {hasOtherAddress
          ? rich(
              'Whoever runs the server should start it with the address that you are using now: <code>PUBLIC_URL={origin}</code>.',
              { origin: location.origin, code },
            )
          : rich(
              'Whoever runs the server should start it with <code>HOST=0.0.0.0</code>, and with <code>PUBLIC_URL</code> set to an address that phones can open.',
              values,
            )}
      </Message>
    );
  }
  return (
    <>
      {mayLackProxy && (
        <Message tone="warning">
          <strong>{t('Phones may not reach this server.')}</strong>{' '}
          {rich(
            'It listens only to its own computer, so <code>{origin}</code> works only through a proxy. Whoever runs it should set <code>TRUST_PROXY=1</code> if there is one, and <code>HOST=0.0.0.0</code> if there is not.',
            values,
          )}
        </Message>
      )}
      {reach === 'wifi' && (
        <Message tone="warning">
          <strong>{t('Phones can order only on the server’s own Wi-Fi.')}</strong>{' '}
          {rich(
            '<code>{origin}</code> is a private address, so it does not open on mobile data or from home. For that, the server needs an address on the internet, set as <code>PUBLIC_URL</code>.',
            values,
          )}
        </Message>
      )}
    </>
  );
}

export function PauseNotice({ shop }: { shop: Shop }): ReactElement {
  const { busy, error, run } = useAction();
  const resume = (): Promise<unknown> =>
    api('PATCH /api/shops/:shopId/phone-pause', { shopId: shop.id, body: { isPaused: false } });
  return (
    <Message tone="warning">
      <div className={styles.notice}>
        {t('Phone orders are paused, so no new ones can be placed. Those already placed go on.')}
        <Button icon={Play} busy={busy} onClick={() => run(resume)}>
          {t('Resume phone orders')}
        </Button>
        {error}
      </div>
    </Message>
  );
}

export function HoursNotice({ shop }: { shop: Shop }): ReactElement {
  const [dialog, open] = useDialog();
  const isLimited = useIsLimited();
  return (
    <>
      {!shop.openingHours && (
        <Message tone="info">
          <div className={styles.notice}>
            {t(
              'This shop has no opening hours, so customers can order for any time, day or night.',
            )}
            {!isLimited && (
              <Button onClick={() => open(ShopDialog, { shop })}>{t('Set opening hours')}</Button>
            )}
          </div>
        </Message>
      )}
      {dialog}
    </>
  );
}

export function ProductsNotice({ shop }: { shop: Shop }): ReactNode {
  const products = useTopic('menu', { shopId: shop.id }).snapshot?.products;
  const mayEdit = useMay('edit-catalogue');
  const daysAhead = shop.phoneOrders?.daysAhead ?? Infinity;
  const beyond = products?.filter(({ noticeDays = 0 }) => noticeDays > daysAhead) ?? [];

  if (products?.length === 0) {
    return (
      <Message tone="warning">
        {t('This shop has no products, so there is nothing to order yet.')}{' '}
        {mayEdit && <Link to={CATALOGUE_PATH}>{t('Open the catalogue')}</Link>}
      </Message>
    );
  }
  return (
    beyond[0] && (
      <Message tone="warning">
        {t(
          '{others, plural, =0 {“{name}” needs more days of notice than customers can order ahead, so nobody can order it.} other {“{name}” and # more need more days of notice than customers can order ahead, so nobody can order them.}}',
          { name: beyond[0].name, others: beyond.length - 1 },
        )}
      </Message>
    )
  );
}
