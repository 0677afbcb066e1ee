import type { ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { rich } from '#client/ui/language/rich.ts';

/** The old price is struck through, which a screen reader does not say, so it is given words. */
export function WasNow({ was, now }: { was?: string; now: string }): ReactElement {
  const { t } = useLook();
  if (!was) return <strong>{now}</strong>;
  return (
    <span data-offer>
      {rich(
        '<said>Was </said><s>{was}</s><said>, now</said> <b>{now}</b>',
        {
          was,
          now,
          said: (text) => <span className="visually-hidden">{text}</span>,
          s: (text) => <s>{text}</s>,
          b: (text) => <strong>{text}</strong>,
        },
        t,
      )}
    </span>
  );
}
