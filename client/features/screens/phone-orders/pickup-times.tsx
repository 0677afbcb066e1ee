import { useState, type ReactElement } from 'react';
import { api } from '#client/data/http.ts';
import { useAction } from '#client/data/use-action.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { Form } from '#client/ui/fields/form.tsx';
import { SelectField } from '#client/ui/fields/select-field.tsx';
import { useLeaveGuard } from '#client/ui/guards/leave-guard.tsx';
import { t } from '#client/ui/language/t.ts';
import { Card } from '#client/ui/layout/card.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { useToast } from '#client/ui/status/toast.tsx';
import { numberInWords } from '#shared/core/figures.ts';
import { msg } from '#shared/core/message.ts';
import type { PHONE_RANGES } from '#shared/orders/phone-limits.ts';
import type { PhoneSettings } from '#shared/orders/phone-settings.ts';
import { durationInWords } from '#shared/schedule/span-words.ts';
import { MINUTE_MS } from '#shared/schedule/zone.ts';
import type { Shop } from '#shared/screens/shop.ts';
import styles from './phone-orders.module.css';
import { TimesPreview } from './times-preview.tsx';

type Draft = Partial<Record<keyof typeof PHONE_RANGES, number>>;

const minutesInWords = (minutes: number): string => durationInWords(t, minutes * MINUTE_MS);

const FIELDS = [
  {
    name: 'leadMinutes',
    label: msg('Time you need to prepare'),
    hint: msg(
      'An order for later must be in this long before its pickup time, and comes to the counter then.',
    ),
    usual: [0, 5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 240, 360, 720, 1440, 2880],
    inWords: (minutes: number) => (minutes ? minutesInWords(minutes) : t('lead time|None')),
  },
  {
    name: 'slotMinutes',
    label: msg('A pickup time every'),
    hint: msg('Counted from when the shop opens.'),
    usual: [5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 240],
    inWords: minutesInWords,
  },
  {
    name: 'ordersPerSlot',
    label: msg('Orders for each pickup time'),
    hint: msg('After that, it is full. Orders for as soon as possible do not count.'),
    usual: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 40, 50, 75, 100, 200, 500, 1000],
    inWords: (count: number) => numberInWords(t, count),
  },
  {
    name: 'daysAhead',
    label: msg('Ordering ahead'),
    hint: msg('For Christmas orders, choose several weeks.'),
    usual: [0, 1, 2, 3, 4, 5, 6, 7, 10, 14, 21, 28, 35, 42, 60, 90],
    inWords: (days: number) =>
      t('{days, plural, =0 {Today only} one {# day ahead} other {# days ahead}}', { days }),
  },
] as const;

interface PickupTimesProps {
  shop: Shop;
  saved: PhoneSettings;
  mayChange: boolean;
}

/** Only the fields that were changed here are sent. The others follow what anyone else saves. */
export function PickupTimes({ shop, saved, mayChange }: PickupTimesProps): ReactElement {
  const [draft, setDraft] = useState<Draft>({});
  const { busy, error, run } = useAction();
  const toast = useToast();
  const shown = { ...saved, ...draft };
  const unsaved = FIELDS.filter(({ name }) => shown[name] !== saved[name]);
  // A field leaves the draft once the server has its value, so the old one never flashes back.
  if (unsaved.length < Object.keys(draft).length)
    setDraft(Object.fromEntries(unsaved.map(({ name }) => [name, draft[name]])));
  useLeaveGuard(unsaved.length > 0);

  async function save(): Promise<void> {
    if (unsaved.length > 0)
      await api('PATCH /api/shops/:shopId', { shopId: shop.id, body: { phoneOrders: draft } });
    toast({ text: t('Pickup times saved') });
  }

  return (
    <Card aria-label={t('Pickup times')}>
      <h2>{t('Pickup times')}</h2>
      <Form onSubmit={() => run(save)}>
        <div className={styles.fields}>
          {FIELDS.map(({ name, label, hint, usual, inWords }) => (
            <SelectField
              key={name}
              label={t(label)}
              hint={t(hint)}
              disabled={!mayChange}
              value={shown[name]}
              onChange={({ target }) => setDraft({ ...draft, [name]: Number(target.value) })}
            >
              {[...new Set([...usual, saved[name], shown[name]])]
                .sort((one, other) => one - other)
                .map((value) => (
                  <option key={value} value={value}>
                    {inWords(value)}
                  </option>
                ))}
            </SelectField>
          ))}
        </div>
        <TimesPreview rules={{ ...shop, phoneOrders: shown }} />
        {error && unsaved.length > 0 && <Message tone="error">{error}</Message>}
        {mayChange ? (
          <div className={styles.actions}>
            <Button
              type="submit"
              variant={unsaved.length > 0 ? 'primary' : 'secondary'}
              busy={busy}
            >
              {t('Save')}
            </Button>
            {unsaved.length > 0 && (
              <>
                <Button onClick={() => setDraft({})}>{t('Discard')}</Button>
                <span className="note">{t('Orders already placed keep their times.')}</span>
              </>
            )}
          </div>
        ) : (
          <p className="note">{t('Only the owner can change these.')}</p>
        )}
      </Form>
    </Card>
  );
}
