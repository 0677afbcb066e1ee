import type { ReactElement } from 'react';
import { ChoiceGroup } from '#client/ui/fields/choice-group.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { UNITS, type Unit } from '#shared/catalogue/product.ts';
import { weightIn } from '#shared/orders/quantity-words.ts';
import { UNIT_WORDS } from '../wording.ts';
import type { Draft } from './draft.ts';
import { pieceUnder, readPiece } from './piece-draft.ts';
import { settled, type PriceTerms } from './price-draft.ts';

/** Where counters price by the pound. */
const POUND_CURRENCIES = ['USD', 'CAD'];
const POUNDS_FIRST: Unit[] = ['each', 'lb', 'kg', '100g'];

export interface PriceFieldsProps {
  catalogue: PriceTerms;
  draft: Draft;
  change: (changes: Partial<Draft>) => void;
  isShopPrice?: boolean;
}

export function PriceFields(props: PriceFieldsProps & { priceHint: string }): ReactElement {
  const { catalogue, draft, change, isShopPrice, priceHint } = props;
  const { code } = catalogue.currency;
  const { price, surcharges } = settled(draft, catalogue);
  const units = POUND_CURRENCIES.includes(code) ? POUNDS_FIRST : UNITS;
  const piece = readPiece(draft);

  return (
    <>
      <TextField
        label={t('Price ({currency})', { currency: code })}
        hint={priceHint}
        inputMode="decimal"
        autoComplete="off"
        value={price}
        onChange={({ target }) => change({ price: target.value, surcharges, sizePrices: {} })}
      />
      <ChoiceGroup
        label={t('by what unit|Sold')}
        choices={(isShopPrice ? [draft.unit] : units).map((value) => ({
          value,
          label: t(UNIT_WORDS[value]),
        }))}
        hint={isShopPrice ? t('Pick All shops to change this.') : undefined}
        value={draft.unit}
        onChange={(unit) => change({ unit, pieceWeight: pieceUnder(draft, unit) })}
      />
      {draft.unit !== 'each' && (
        <TextField
          label={t('One piece weighs about ({unit})', { unit: draft.unit === 'lb' ? 'lb' : 'g' })}
          hint={
            piece
              ? t('Sold by the piece, about {weight} each.', {
                  weight: weightIn(t, draft.unit, piece),
                })
              : t('For steaks and the like, which customers count. Leave it empty otherwise.')
          }
          inputMode="decimal"
          autoComplete="off"
          value={draft.pieceWeight}
          onChange={({ target }) => change({ pieceWeight: target.value })}
        />
      )}
    </>
  );
}
