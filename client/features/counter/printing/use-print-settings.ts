import { useEffect, useMemo, useState } from 'react';
import { z } from 'zod';
import { keptIn } from '#client/data/kept.ts';
import { TICKET_KINDS } from '#shared/orders/order.ts';
import type { PrintingSince } from '#shared/orders/tickets.ts';

const sinceSchema = z.partialRecord(z.enum(TICKET_KINDS), z.iso.datetime()).catch({});

export interface PrintSettings {
  since: PrintingSince;
  change: (since: PrintingSince) => void;
}

/** What this device prints by itself for a shop. All of its tabs share that. */
export function usePrintSettings(shopId: string): PrintSettings {
  const kept = useMemo(() => keptIn(() => localStorage, `vitrine-printing-${shopId}`), [shopId]);
  const [, redraw] = useState<unknown>();
  useEffect(() => {
    addEventListener('storage', redraw);
    return () => removeEventListener('storage', redraw);
  }, []);

  return {
    since: sinceSchema.parse(Object.fromEntries(new URLSearchParams(kept.read()))),
    change(since) {
      kept.write(String(new URLSearchParams(since)));
      redraw(since);
    },
  };
}
