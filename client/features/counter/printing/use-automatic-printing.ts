import { nanoid } from 'nanoid';
import { useEffect, useRef, useState } from 'react';
import { z } from 'zod';
import { keptIn } from '#client/data/kept.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { TICKET_KINDS } from '#shared/orders/order.ts';
import type { TicketOf } from '#shared/orders/tickets.ts';
import { claimTicket, type Print } from './use-printer.ts';

const RETRY_MS = 3000;
/** A browser may hold a hidden tab's printing back, so a tab that is in sight gets there first. */
const HIDDEN_WAIT_MS = 2000;

const claimSchema = z.object({ orderId: z.string(), kind: z.enum(TICKET_KINDS), key: z.string() });

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
const nameOf = ({ orderId, kind }: TicketOf): string => `${kind} ${orderId}`;
const isFinal = (error: unknown): boolean =>
  error instanceof Refusal && [400, 403, 404].includes(error.status);

interface Printing {
  shopId: string;
  due: TicketOf[];
  isOnline: boolean;
  print: Print;
}

/** Claims the tickets one at a time, and prints those that it wins. True while claims fail. */
export function useAutomaticPrinting({ shopId, due, isOnline, print }: Printing): boolean {
  // After a lost reply the queue calls the ticket printed, and only this key can still win it.
  const [unanswered] = useState(() => keptIn(() => sessionStorage, `vitrine-ticket-${shopId}`));
  // The queue is a moment behind the replies.
  const [settled] = useState(() => new Set<string>());
  const [last, setLast] = useState({ hasFailed: false });
  const isWorking = useRef(false);

  async function attempt(ticket: TicketOf, key = nanoid()): Promise<void> {
    const noted = String(new URLSearchParams({ ...ticket, key }));
    unanswered.write(noted);
    if (document.hidden) await pause(HIDDEN_WAIT_MS);
    const claimed = await claimTicket(ticket, key).catch((error: unknown) => {
      if (!isFinal(error)) throw error;
    });
    settled.add(nameOf(ticket));
    // The page was left and opened again meanwhile, and has dealt with it.
    if (unanswered.read() !== noted) return;
    unanswered.write(undefined);
    if (claimed?.isFirst && claimed.order.status !== 'cancelled')
      await print(ticket.kind, claimed.order, false);
  }

  // After every draw, and each attempt ends with one.
  useEffect(() => {
    if (!isOnline || isWorking.current) return;
    const noted = Object.fromEntries(new URLSearchParams(unanswered.read()));
    const again = claimSchema.safeParse(noted).data;
    const next = again ?? due.find((each) => !settled.has(nameOf(each)));
    if (!next) return;
    isWorking.current = true;
    void attempt(next, again?.key)
      .then(
        () => false,
        () => pause(RETRY_MS).then(() => true),
      )
      .then((hasFailed) => {
        isWorking.current = false;
        return setLast({ hasFailed });
      });
  });

  return last.hasFailed;
}
