import { Printer, PrinterCheck } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTopic } from '#client/data/live/use-topic.ts';
import { useAction } from '#client/data/use-action.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import dialog from '#client/ui/dialogs/dialog.module.css';
import { Dialog } from '#client/ui/dialogs/dialog.tsx';
import { Switch } from '#client/ui/fields/switch.tsx';
import { t } from '#client/ui/language/t.ts';
import { msg } from '#shared/core/message.ts';
import { TICKET_KINDS, type Order, type TicketKind } from '#shared/orders/order.ts';
import { latestInstantOf } from '#shared/orders/tickets.ts';
import type { Shop } from '#shared/screens/shop.ts';
import styles from './printing.module.css';
import type { PrintSettings } from './use-print-settings.ts';
import { usePrinter } from './use-printer.ts';

const LABELS = {
  counter: msg('The counter’s ticket, when an order arrives'),
  customer: msg('The customer’s ticket, when an order is ready or collected'),
};

function testOrder(shopId: string): Order {
  const amounts = { priceCents: 0, totalCents: 0 };
  const placedAt = new Date().toISOString();
  return {
    id: '',
    shopId,
    day: placedAt.slice(0, 10),
    number: 0,
    status: 'new',
    channel: 'kiosk',
    lines: [
      { id: '', productId: '', name: t('Test ticket'), unit: 'each', quantity: 1, ...amounts },
    ],
    totalCents: 0,
    taxCents: 0,
    isEstimate: false,
    currency: { code: 'USD', locale: 'en-US' },
    placedAt,
    readyAt: null,
  };
}

interface PrintingProps extends PrintSettings {
  shop: Shop;
}

export function PrintingButton(props: PrintingProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const isOn = Object.keys(props.since).length > 0;
  return (
    <>
      <Button icon={isOn ? PrinterCheck : Printer} onClick={() => setOpen(true)}>
        {t(isOn ? 'Printing is on' : 'Printing')}
      </Button>
      {isOpen && <PrintingDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function PrintingDialog(props: PrintingProps & { onClose: () => void }): ReactElement {
  const { shop, since, change, onClose } = props;
  const { connection, snapshot } = useTopic('orders', { shopId: shop.id });
  const print = usePrinter(shop);
  const { busy, run } = useAction();

  function set(kind: TicketKind, isOn: boolean): void {
    const { [kind]: _former, ...others } = since;
    change(isOn ? { ...others, [kind]: latestInstantOf(snapshot?.orders ?? []) } : others);
  }

  return (
    <Dialog title={t('Print automatically')} onDismiss={onClose}>
      <div className={`${dialog.body} ${styles.settings}`}>
        <p>
          {t(
            'Turn this on only on the device that has the printer, and keep the counter open there. Each ticket prints once, starting with the next order.',
          )}
        </p>
        <ul>
          {TICKET_KINDS.map((kind) => (
            <li key={kind}>
              {t(LABELS[kind])}
              <Switch
                label={t(LABELS[kind])}
                isOn={kind in since}
                // Without the present queue, it cannot tell old orders from new.
                disabled={!(kind in since) && (!snapshot || connection !== 'online')}
                onChange={(isOn) => set(kind, isOn)}
              />
            </li>
          ))}
        </ul>
        <p className="note">
          {t(
            'The browser asks before each ticket, unless it is Chrome started with --kiosk-printing. It cannot tell whether paper came out. If none did, print again from the order’s three dots.',
          )}
        </p>
        <div className={dialog.actions}>
          <Button
            busy={busy}
            onClick={() => run(() => print('counter', testOrder(shop.id), false))}
          >
            {t('Print a test ticket')}
          </Button>
          <Button variant="primary" onClick={onClose}>
            {t('Done')}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
