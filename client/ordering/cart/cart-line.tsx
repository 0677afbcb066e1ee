import { MessageSquareText, Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { termsInWords } from '#shared/catalogue/offer-words.ts';
import { shortPrice } from '#shared/catalogue/price-words.ts';
import { formatMoney } from '#shared/core/money.ts';
import type { CartLine as Line } from '#shared/orders/cart.ts';
import type { PricedLine } from '#shared/orders/price-cart.ts';
import { isWeighed } from '#shared/orders/pricing.ts';
import { setsOf } from '#shared/orders/unit-price.ts';
import { Picture } from '../products/picture.tsx';
import type { CartProps } from '../shop.ts';
import { WasNow } from '../was-now.tsx';
import { choicesInWords, lineCostInWords, nameOf, pieceInWords } from '../wording.ts';
import { LineAmount } from './amount.tsx';
import styles from './cart-lines.module.css';

interface CartLineProps extends CartProps {
  line: Line;
  figures: PricedLine;
  hasPicture: boolean;
  onEmptied: () => void;
}

export function CartLine({ figures, hasPicture, ...props }: CartLineProps): ReactElement {
  const { line, onSale, takesNotes, onOpen } = props;
  const { t } = useLook();
  const { product, note, pieces } = line;
  const { currency, optionSets } = onSale;
  const { priceCents, usualPriceCents = priceCents, savedCents = 0, offers = [], unit } = figures;
  const name = nameOf(t, product);
  const choices = choicesInWords(t, line, onSale);
  const price = shortPrice(t, priceCents, unit, currency);
  const hasOnlyNote = !isWeighed(unit) && setsOf(product, optionSets).length === 0;
  const multiBuys = offers.filter(({ count }) => count).map((by) => termsInWords(t, by, currency));

  return (
    <li>
      {hasPicture && (
        <div className={styles.picture}>
          <Picture product={product} />
        </div>
      )}
      <div className={styles.words}>
        <h3 dir="auto">{name}</h3>
        {choices && <p className={styles.own}>{choices}</p>}
        {note && (
          <p className={styles.own}>
            <q dir="auto">{note}</q>
          </p>
        )}
        <p>
          {pieces && <>{pieceInWords(t, product)} · </>}
          <WasNow
            was={usualPriceCents > priceCents ? formatMoney(usualPriceCents, currency) : undefined}
            now={isWeighed(unit) ? price : t('{price} each', { price })}
          />
        </p>
      </div>
      <strong className={styles.cost}>{lineCostInWords(t, figures, currency)}</strong>
      <div className={styles.controls}>
        {takesNotes && (
          <Button
            variant="quiet"
            icon={hasOnlyNote ? MessageSquareText : Pencil}
            aria-label={t(hasOnlyNote ? 'Note for {name}' : 'Edit {name}', { name })}
            onClick={() => onOpen(product, line.id)}
          >
            {t(hasOnlyNote ? 'cart|Note' : 'cart|Edit')}
          </Button>
        )}
        <LineAmount {...props} />
      </div>
      {/* Last, so that the buttons stay under the finger as it appears. */}
      {multiBuys.length > 0 && savedCents > 0 && (
        <p className={styles.saved}>
          {t('{offers}: you save {price}', {
            offers: multiBuys.join(', '),
            price: formatMoney(savedCents, currency),
          })}
        </p>
      )}
    </li>
  );
}
