import { Minus, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { Button, IconButton } from '#client/ui/buttons/button.tsx';
import { weightInWords } from '#shared/core/figures.ts';
import { isWeighed } from '#shared/orders/pricing.ts';
import { KioskDialog } from '../kiosk-dialog.tsx';
import type { ProductProps } from '../shop.ts';
import styles from './weight-dialog.module.css';
import { FIRST_GRAMS, heavier, lighter, USUAL_GRAMS } from './weights.ts';
import { costInWords, nameOf, priceInWords } from '../wording.ts';

export function WeightDialog(props: ProductProps & { onClose: () => void }): ReactElement {
  const { product, line, currency, onAdd, onChange, onClose } = props;
  const { t } = useLook();
  const [grams, setGrams] = useState(line?.quantity ?? FIRST_GRAMS);
  const weight = weightInWords(t, grams);
  const price = priceInWords(t, product, currency);
  const isOnSale = !product.soldOut && isWeighed(product.unit);

  function choose(quantity: number): void {
    if (line) onChange(line.id, quantity - line.quantity);
    else onAdd({ product, quantity });
    onClose();
  }

  return (
    <KioskDialog title={nameOf(t, product)} onDismiss={onClose}>
      <p>{t('{price}. We weigh it at the counter.', { price })}</p>
      <div className={styles.usual}>
        {USUAL_GRAMS.map((each) => (
          <Button
            key={each}
            variant={each === grams ? 'primary' : 'secondary'}
            aria-pressed={each === grams}
            onClick={() => setGrams(each)}
          >
            {weightInWords(t, each)}
          </Button>
        ))}
      </div>
      <div className={styles.scale}>
        <IconButton
          icon={Minus}
          label={t('weight|Less')}
          variant="secondary"
          onClick={() => setGrams(lighter)}
        />
        <output>
          <strong>{weight}</strong>{' '}
          {isOnSale && costInWords(t, [{ product, quantity: grams }], currency)}
        </output>
        <IconButton
          icon={Plus}
          label={t('weight|More')}
          variant="secondary"
          onClick={() => setGrams(heavier)}
        />
      </div>
      <Button variant="primary" disabled={!isOnSale} onClick={() => choose(grams)}>
        {isOnSale
          ? t(line ? 'Change to {weight}' : 'Add {weight}', { weight })
          : t('No longer available')}
      </Button>
      {line && <Button onClick={() => choose(0)}>{t('Remove from cart')}</Button>}
    </KioskDialog>
  );
}
