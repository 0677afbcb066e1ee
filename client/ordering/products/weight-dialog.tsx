import { Minus, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button, IconButton } from '#client/ui/buttons/button.tsx';
import { isWeighed } from '#shared/orders/pricing.ts';
import { KioskDialog } from '../kiosk-dialog.tsx';
import type { ProductProps } from '../shop.ts';
import styles from './weight-dialog.module.css';
import { FIRST_GRAMS, heavier, lighter, USUAL_GRAMS } from './weights.ts';
import { costInWords, priceInWords, weightInWords } from '../wording.ts';

export function WeightDialog(props: ProductProps & { onClose: () => void }): ReactElement {
  const { product, line, currency, onAdd, onChange, onClose } = props;
  const [grams, setGrams] = useState(line?.quantity ?? FIRST_GRAMS);
  const isOnSale = !product.soldOut && isWeighed(product.unit);

  function choose(quantity: number): void {
    if (line) onChange(line.id, quantity - line.quantity);
    else onAdd({ product, quantity });
    onClose();
  }

  return (
    <KioskDialog title={product.name} onDismiss={onClose}>
      <p>{priceInWords(product, currency)}. We weigh it at the counter.</p>
      <div className={styles.usual}>
        {USUAL_GRAMS.map((each) => (
          <Button
            key={each}
            variant={each === grams ? 'primary' : 'secondary'}
            aria-pressed={each === grams}
            onClick={() => setGrams(each)}
          >
            {weightInWords(each, currency)}
          </Button>
        ))}
      </div>
      <div className={styles.scale}>
        <IconButton
          icon={Minus}
          label="Less"
          variant="secondary"
          onClick={() => setGrams(lighter)}
        />
        <output>
          <strong>{weightInWords(grams, currency)}</strong>{' '}
          {isOnSale && costInWords([{ product, quantity: grams }], currency)}
        </output>
        <IconButton
          icon={Plus}
          label="More"
          variant="secondary"
          onClick={() => setGrams(heavier)}
        />
      </div>
      <Button variant="primary" disabled={!isOnSale} onClick={() => choose(grams)}>
        {isOnSale
          ? `${line ? 'Change to' : 'Add'} ${weightInWords(grams, currency)}`
          : 'No longer available'}
      </Button>
      {line && <Button onClick={() => choose(0)}>Remove from cart</Button>}
    </KioskDialog>
  );
}
