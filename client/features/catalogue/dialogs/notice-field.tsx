import type { ReactElement } from 'react';
import { useTopic } from '#client/data/live/use-topic.ts';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { Message } from '#client/ui/status/message.tsx';
import { MAX_NOTICE_DAYS } from '#shared/catalogue/limits.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { namesInWords } from '../choices/wording.ts';

/** Kiosks do not sell it, so a shop whose phone orders cannot reach that far has no way to. */
function obstacleTo(days: number, shops: Shop[]): string | undefined {
  if (!shops.some(({ phoneOrders }) => phoneOrders))
    return t('Phone orders are off, so customers can only ask for it at the counter.');
  const short = shops.filter(({ phoneOrders }) => phoneOrders && phoneOrders.daysAhead < days);
  if (short.length === 0) return undefined;
  return t('Phone orders at {shops} do not go that far ahead. Allow more days there.', {
    shops: namesInWords(short),
  });
}

interface NoticeFieldProps {
  text: string;
  onChange: (text: string) => void;
}

export function NoticeField({ text, onChange }: NoticeFieldProps): ReactElement {
  const shops = useTopic('shops').snapshot;
  const days = Number(text);
  const obstacle = shops && days >= 1 && days <= MAX_NOTICE_DAYS && obstacleTo(days, shops);
  return (
    <>
      <TextField
        label={t('Days of notice')}
        hint={t('For what is made to order. It is then ordered ahead by phone, and not at kiosks.')}
        inputMode="numeric"
        autoComplete="off"
        value={text}
        onChange={({ target }) => onChange(target.value)}
      />
      {obstacle && <Message tone="warning">{obstacle}</Message>}
    </>
  );
}
