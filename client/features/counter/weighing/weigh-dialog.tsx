import { useEffect, useRef, useState, type ReactElement, type SubmitEvent } from 'react';
import type { KeyboardEvent } from 'react';
import { api } from '#client/data/http.ts';
import { useAction } from '#client/data/use-action.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import dialog from '#client/ui/dialogs/dialog.module.css';
import { Dialog } from '#client/ui/dialogs/dialog.tsx';
import { ChoiceGroup } from '#client/ui/fields/choice-group.tsx';
import { t } from '#client/ui/language/t.ts';
import { shortPrice } from '#shared/catalogue/price-words.ts';
import { formatMoney } from '#shared/core/money.ts';
import type { Order, OrderLine } from '#shared/orders/order.ts';
import { priceOf, weighedRange } from '#shared/orders/pricing.ts';
import { weightIn } from '#shared/orders/quantity-words.ts';
import { withWeight } from '#shared/orders/weigh.ts';
import { Keypad } from './keypad.tsx';
import { isFarFrom, readWeight, type Scale } from './read-weight.ts';
import styles from './weighing.module.css';

const METRIC = (['g', 'kg'] as const).map((value) => ({ value, label: value }));
const MOST_TYPED = 10;
const DOUBLE_PRESS_MS = 500;

interface WeighProps {
  /** Both as they are now, with whatever a colleague has changed. */
  order: Order;
  line: OrderLine;
  onClose: () => void;
}

/** Why a possible weight is saved only at the second press. */
function doubtAbout(line: OrderLine, weighed: number, atFirst?: number): string | undefined {
  const inWords = (quantity: number): string => weightIn(t, line.unit, quantity);
  if (line.weighed !== undefined && line.weighed !== atFirst && line.weighed !== weighed)
    return t('{weight} has just been saved. Replace it?', { weight: inWords(line.weighed) });
  if (!isFarFrom(line, weighed)) return undefined;
  return t('The order was for {weight}. Is this right?', { weight: inWords(line.quantity) });
}

export function WeighDialog({ order, line, onClose }: WeighProps): ReactElement {
  const [atFirst] = useState(line.weighed);
  const [text, setText] = useState('');
  const [chosen, setChosen] = useState<Scale>();
  const [objection, setObjection] = useState<string>();
  const [sent, setSent] = useState<number>();
  const lastEnterAt = useRef(-Infinity);
  const { busy, error, run } = useAction();
  const reading = readWeight(text, line, chosen);
  const weighed = reading?.quantity;
  const { min, max } = weighedRange(line);
  const isPossible = weighed !== undefined && weighed >= min && weighed <= max;
  const doubt = isPossible ? doubtAbout(line, weighed, atFirst) : undefined;
  const isAsking = doubt !== undefined && objection === doubt;
  const inWords = (quantity: number): string => weightIn(t, line.unit, quantity);

  // The queue brings word of a weight whose reply was lost.
  const isSaved = sent !== undefined && sent === line.weighed;
  useEffect(() => {
    if (isSaved) onClose();
  }, [isSaved, onClose]);

  function edit(next: string, scale = chosen): void {
    if (busy) return;
    setText(next.slice(0, MOST_TYPED));
    setChosen(scale);
    setObjection(undefined);
    setSent(undefined);
  }

  /** Enter that is held down or pressed twice must not answer the question that it has raised. */
  function guardEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    const isAgain = event.repeat || event.timeStamp - lastEnterAt.current < DOUBLE_PRESS_MS;
    if (isAsking && isAgain) event.preventDefault();
    lastEnterAt.current = event.timeStamp;
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!isPossible) {
      const range = { min: inWords(min), max: inWords(max) };
      return setObjection(t('Enter a weight from {min} to {max}.', range));
    }
    if (doubt && !isAsking) return setObjection(doubt);
    setObjection(undefined);
    setSent(weighed);
    const body = { weighed, from: line.weighed ?? null };
    run(
      () =>
        api('PATCH /api/orders/:orderId/lines/:lineId', {
          orderId: order.id,
          lineId: line.id,
          body,
        }).then(onClose),
      t('The weight may not have been saved. Please try again.'),
    );
  }

  const problem = objection ?? (sent === undefined ? undefined : error);
  const wishes = [...(line.choices ?? []).map(({ name }) => name), line.note];
  const title = t('Order {number}: {product}', { number: order.number, product: line.name });
  return (
    <Dialog title={title} isBusy={busy} onDismiss={onClose}>
      <form className={`${dialog.body} ${styles.form}`} onSubmit={submit}>
        <p className="note">
          {t('Ordered: {weight} at {rate}', {
            weight: inWords(line.quantity),
            rate: shortPrice(t, line.priceCents, line.unit, order.currency),
          })}
          {/* One product may be on several lines. */}
          <bdi className={styles.wishes}>{wishes.filter(Boolean).join(' · ')}</bdi>
        </p>
        <div className={styles.entry}>
          <input
            aria-label={t('Real weight')}
            inputMode="none"
            autoComplete="off"
            data-autofocus
            value={text}
            onKeyDown={guardEnter}
            onChange={({ target }) => edit(target.value)}
          />
          {line.unit === 'lb' ? (
            line.unit
          ) : (
            <ChoiceGroup<Scale>
              label={t('Unit')}
              hideLabel
              choices={METRIC}
              value={reading?.scale ?? chosen ?? 'g'}
              onChange={(scale) => edit(text, scale)}
            />
          )}
        </div>
        <div className={styles.outcome}>
          <Outcome
            order={order}
            line={line}
            weighed={isPossible ? weighed : undefined}
            hasTotal={!problem}
          />
          {problem && (
            <p role="alert" data-tone={isAsking ? 'warning' : 'error'}>
              {problem}
            </p>
          )}
        </div>
        <Keypad text={text} onChange={edit} />
        <Button
          type="submit"
          variant="primary"
          className={styles.save}
          busy={busy}
          data-single-press
        >
          {isAsking && isPossible
            ? t('Yes, save {weight}', { weight: inWords(weighed) })
            : t('Save weight')}
        </Button>
      </form>
    </Dialog>
  );
}

interface OutcomeProps extends Omit<WeighProps, 'onClose'> {
  weighed?: number;
  hasTotal: boolean;
}

/** What the line and the order would come to. */
function Outcome({ order, line, weighed, hasTotal }: OutcomeProps): ReactElement {
  const money = (cents: number): string => formatMoney(cents, order.currency);
  if (weighed === undefined) {
    return (
      <output className="note">
        {line.weighed === undefined
          ? t('Enter what the scales show.')
          : t('Weighed: {weight}', { weight: weightIn(t, line.unit, line.weighed) })}
      </output>
    );
  }
  const { totalCents, isEstimate } = withWeight(order, line.id, weighed);
  return (
    <output>
      <strong>
        {weightIn(t, line.unit, weighed)} · {money(priceOf(line, weighed))}
      </strong>
      {hasTotal && (
        <span>
          {t(isEstimate ? 'Estimated total' : 'cart|Total')} {money(totalCents)}
        </span>
      )}
    </output>
  );
}
