import type { ReactElement } from 'react';
import { useTopic } from '#client/data/live/use-topic.ts';
import { Checkbox } from '#client/ui/fields/checkbox.tsx';
import { t } from '#client/ui/language/t.ts';
import { msg } from '#shared/core/message.ts';
import { plainField } from '../form/fields.ts';
import type { Form } from '../form/form.ts';

export const orderingCodeField = plainField<boolean | undefined>(
  msg('the code for phone orders'),
  undefined,
);

interface OrderingCodeFieldProps {
  form: Form<{ showsOrderingCode: boolean | undefined; productId?: string }>;
}

/** Nothing until a shop takes phone orders, nor for an advert with no product to open. */
export function OrderingCodeField({ form }: OrderingCodeFieldProps): ReactElement | null {
  const shops = useTopic('shops').snapshot ?? [];
  const { productId, showsOrderingCode } = form.fields;
  if (productId === '' || !shops.some(({ phoneOrders }) => phoneOrders)) return null;
  const isUsual = productId === undefined;
  return (
    <div>
      <Checkbox
        label={t('Show the QR code for phone orders')}
        checked={showsOrderingCode ?? isUsual}
        onChange={(isOn) => form.change({ showsOrderingCode: isOn === isUsual ? undefined : isOn })}
      />
      <p className="hint">
        {t(
          shops.length > 1
            ? 'Each paired screen shows its own shop’s code, while that shop takes phone orders. A small zone has no room for it.'
            : 'It is hidden while phone orders are paused. A small zone has no room for it.',
        )}
      </p>
    </div>
  );
}
