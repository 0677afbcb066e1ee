import { Printer } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { inLanguage } from '#client/tickets/in-language.ts';
import { printTicket } from '#client/tickets/print-ticket.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { pausePresses } from '#client/ui/guards/press-guard.ts';
import type { Menu } from '#shared/catalogue/product.ts';
import type { Order } from '#shared/orders/order.ts';
import type { ClaimedTicket } from '#shared/orders/tickets.ts';
import { ignore } from '../../guards.ts';
import type { PairedView } from '../../paired/paired-session.ts';

const CLAIM_MS = 2000;

interface KioskTicketProps {
  order: Order;
  view: Pick<PairedView, 'setup' | 'token'>;
  menu?: Menu;
}

async function isPrintedAlready({ id }: Order, token: string): Promise<boolean> {
  const response = await fetch(`/api/orders/${id}/kiosk-ticket`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${token}` },
    signal: AbortSignal.timeout(CLAIM_MS),
  });
  return ((await response.json()) as Partial<ClaimedTicket>).isFirst === false;
}

/** On the confirmation. It prints once, so that nobody can empty the roll. */
export function KioskTicket({ order, view: { setup, token }, menu }: KioskTicketProps): ReactNode {
  const { t, businessName, brand } = useLook();
  const [isAsked, setAsked] = useState(false);
  const isSent = useRef(false);
  const isWanted = isAsked || setup?.tickets === 'automatic';

  async function print(): Promise<void> {
    // Its customer is standing here, so a claim that fails does not hold the ticket back.
    const isReprint = (await isPrintedAlready(order, token).catch(ignore)) === true;
    const shop = { name: setup?.shopName ?? '', timeZone: setup?.hours?.timeZone ?? 'UTC' };
    const read = inLanguage(order, menu, t.language);
    const logo = brand?.logo;
    await printTicket({ t, kind: 'customer', order: read, shop, businessName, logo, isReprint });
  }

  useEffect(() => {
    if (!isWanted || isSent.current) return;
    isSent.current = true;
    void print();
  });

  if (isWanted) return <output>{t('Take your ticket. If none comes, note your number.')}</output>;
  return (
    setup?.tickets === 'on-request' && (
      <Button ref={pausePresses} icon={Printer} onClick={() => setAsked(true)}>
        {t('Print my ticket')}
      </Button>
    )
  );
}
