import { Trash2 } from 'lucide-react';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { allergenWords } from '#shared/catalogue/allergens.ts';
import { MAX_NOTE_LENGTH } from '#shared/catalogue/limits.ts';
import { shortPrice } from '#shared/catalogue/price-words.ts';
import type { Product } from '#shared/catalogue/product.ts';
import { textsIn } from '#shared/catalogue/texts.ts';
import { formatMoney } from '#shared/core/money.ts';
import type { CartLine, Purchase } from '#shared/orders/cart.ts';
import type { OnSale } from '#shared/orders/on-sale.ts';
import { priceCart } from '#shared/orders/price-cart.ts';
import { isWeighed, measureOf } from '#shared/orders/pricing.ts';
import { weightIn } from '#shared/orders/quantity-words.ts';
import { setsOf } from '#shared/orders/unit-price.ts';
import { KioskDialog } from '../kiosk-dialog.tsx';
import { KioskField } from '../typing/kiosk-field.tsx';
import { usePauseOnChange } from '../use-pause-on-change.ts';
import { WasNow } from '../was-now.tsx';
import { costInWords, lostChoices } from '../wording.ts';
import { AmountPicker } from './amount-picker.tsx';
import { ChoiceSet } from './choice-set.tsx';
import { firstDraft, isMet, purchaseOf, type Draft } from './draft.ts';
import styles from './line-dialog.module.css';

interface LineDialogProps {
  /** As it was when it was touched. */
  product: Product;
  /** Absent for a new line. */
  line?: CartLine;
  onSale: OnSale;
  onSave: (purchase: Purchase) => void;
  onRemove: () => void;
  onClose: () => void;
  /** Above the description. */
  children?: ReactNode;
}

/** The choices, amount and note of one line, with its price as they change. */
export function LineDialog(props: LineDialogProps): ReactElement {
  const { product: touched, line, onSale, onSave, onRemove, onClose, children } = props;
  const { t, isLanguageAssumed } = useLook();
  const [draft, setDraft] = useState<Draft>(() => line ?? firstDraft(touched, onSale));
  const [seen, setSeen] = useState({ product: touched, terms: onSale });
  const [isChecked, setChecked] = useState(false);
  const form = useRef<HTMLDivElement>(null);
  const footer = useRef<HTMLDivElement>(null);

  const current = onSale.products.find(
    ({ id, unit }) => id === touched.id && measureOf(unit) === measureOf(touched.unit),
  );
  const product = current ?? touched;
  const isOnSale = current !== undefined && !current.soldOut;
  const { name, description } = textsIn(product, t.language);
  const { unit, allergens } = product;
  const { currency } = onSale;
  const sets = setsOf(product, onSale.optionSets);
  const purchase = purchaseOf(draft, product, onSale);
  const [figures] = priceCart([purchase], onSale).lines;
  const { totalCents = 0, savedCents = 0, priceCents = 0 } = figures ?? {};

  // The same draft, on the menu as it was at the customer's last touch.
  const before = purchaseOf(draft, seen.product, seen.terms);
  const hasChanged =
    priceCart([before], seen.terms).lines[0]?.totalCents !== totalCents ||
    before.choiceIds?.length !== purchase.choiceIds?.length;
  const lost = lostChoices(t, before, seen.terms, onSale);
  usePauseOnChange(footer, hasChanged ? String(totalCents) : undefined);

  function change(changes: Partial<Draft>): void {
    setDraft({ ...draft, choiceIds: purchase.choiceIds, ...changes });
    setSeen({ product, terms: onSale });
  }

  function save(): void {
    if (sets.every((set) => isMet(set, purchase.choiceIds))) return onSave(purchase);
    setChecked(true);
    const unmet = form.current?.querySelector('[data-unmet]');
    unmet?.scrollIntoView({ block: 'nearest' });
    unmet?.querySelector<HTMLElement>('input:enabled')?.focus();
  }

  function actionLabel(): string {
    if (!isOnSale) return t('No longer available');
    if (!isWeighed(unit) || purchase.pieces) return t(line ? 'cart|Save changes' : 'Add to cart');
    const weight = weightIn(t, unit, purchase.quantity);
    if (!line) return t('Add {weight}', { weight });
    return line.quantity === purchase.quantity
      ? t('cart|Save changes')
      : t('Change to {weight}', { weight });
  }

  const action = (
    <div ref={footer} className={styles.action}>
      {hasChanged && isOnSale && (
        <Message tone="warning">
          {lost && t(lost)} {t('The menu has just changed. Please check this again.')}
        </Message>
      )}
      <output>
        <WasNow
          was={savedCents > 0 ? formatMoney(totalCents + savedCents, currency) : undefined}
          now={costInWords(t, totalCents, currency, isWeighed(unit))}
        />{' '}
        {onSale.tax?.isAdded && Boolean(figures?.taxPercent) && <small>{t('plus tax')}</small>}
      </output>
      <Button variant="primary" disabled={!isOnSale} onClick={save}>
        {actionLabel()}
      </Button>
    </div>
  );

  return (
    <KioskDialog title={name} isWide footer={action} onDismiss={onClose}>
      {children}
      <div className={styles.about}>
        {description && <p dir="auto">{description}</p>}
        {allergens.length > 0 && (
          <p className={styles.allergens}>{allergenWords(t, product, isLanguageAssumed)}</p>
        )}
        {isWeighed(unit) && (
          <p>
            {t('{price}. We weigh it at the counter.', {
              price: shortPrice(t, priceCents, unit, currency),
            })}
          </p>
        )}
      </div>
      <div ref={form} className={styles.form}>
        {sets.map((set) => (
          <ChoiceSet
            key={set.id}
            set={set}
            purchase={purchase}
            terms={onSale}
            isChecked={isChecked}
            onChange={(choiceIds) => change({ choiceIds })}
          />
        ))}
        <AmountPicker purchase={purchase} onChange={change} />
        <KioskField
          kind="note"
          label={t('Note (optional)')}
          value={draft.note ?? ''}
          maxLength={MAX_NOTE_LENGTH}
          onChange={(note) => change({ note })}
        />
      </div>
      {line && (
        <Button variant="quiet" icon={Trash2} onClick={onRemove}>
          {t('Remove from cart')}
        </Button>
      )}
    </KioskDialog>
  );
}
