import { Minus, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { Button, IconButton } from '#client/ui/buttons/button.tsx';
import { amountOf, mostOf, type Purchase } from '#shared/orders/cart.ts';
import { isWeighed } from '#shared/orders/pricing.ts';
import { weightIn } from '#shared/orders/quantity-words.ts';
import { pieceInWords } from '../wording.ts';
import styles from './amount-picker.module.css';
import type { Draft } from './draft.ts';
import { heavier, lighter, scaleOf } from './weights.ts';

interface AmountPickerProps {
  purchase: Purchase;
  onChange: (changes: Partial<Draft>) => void;
}

/** A count, a weight, or either for pieces that are priced by weight. */
export function AmountPicker({ purchase, onChange }: AmountPickerProps): ReactElement {
  const { t } = useLook();
  const { product, quantity, pieces } = purchase;
  const { unit, pieceWeight } = product;
  const isByWeight = isWeighed(unit) && !pieces;
  const amount = amountOf(purchase);

  function step(by: 1 | -1): void {
    if (isByWeight) return onChange({ quantity: (by > 0 ? heavier : lighter)(unit, quantity) });
    const count = Math.min(Math.max(amount + by, 1), mostOf(purchase));
    onChange(pieces ? { pieces: count } : { quantity: count });
  }

  const toggle = (label: string, isOn: boolean, changes: Partial<Draft>): ReactElement => (
    <Button
      key={label}
      variant={isOn ? 'primary' : 'secondary'}
      aria-pressed={isOn}
      onClick={() => isOn || onChange(changes)}
    >
      {label}
    </Button>
  );

  return (
    <div className={styles.picker}>
      {pieceWeight && (
        <div className={styles.ways}>
          {toggle(t('By the piece'), !isByWeight, { pieces: 1 })}
          {toggle(t('By weight'), isByWeight, { pieces: undefined, quantity })}
        </div>
      )}
      {isByWeight && (
        <div className={styles.usual}>
          {scaleOf(unit).usual.map((each) =>
            toggle(weightIn(t, unit, each), each === quantity, { quantity: each }),
          )}
        </div>
      )}
      <div className={styles.scale}>
        <IconButton
          icon={Minus}
          label={t(isByWeight ? 'weight|Less' : 'One fewer')}
          variant="secondary"
          onClick={() => step(-1)}
        />
        <output>
          <strong>
            {isByWeight && weightIn(t, unit, quantity)}
            {pieces && t('cart|{count, plural, one {# piece} other {# pieces}}', { count: pieces })}
            {!isWeighed(unit) && quantity}
          </strong>{' '}
          {pieces && pieceInWords(t, product)}
        </output>
        <IconButton
          icon={Plus}
          label={t(isByWeight ? 'weight|More' : 'One more')}
          variant="secondary"
          onClick={() => step(1)}
        />
      </div>
    </div>
  );
}
