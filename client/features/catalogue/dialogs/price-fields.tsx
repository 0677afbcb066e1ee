import { useState, type ReactElement } from 'react';
import { ChoiceGroup } from '#client/ui/fields/choice-group.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { Message } from '#client/ui/status/message.tsx';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import { UNITS, type Unit } from '#shared/catalogue/product.ts';
import { weightIn } from '#shared/orders/quantity-words.ts';
import { UNIT_WORDS } from '../wording.ts';
import type { Draft } from './draft.ts';
import { pieceUnder, readPiece, type PieceDraft } from './piece-draft.ts';
import { settled } from './price-draft.ts';

/** Where counters price by the pound. */
const POUND_CURRENCIES = ['USD', 'CAD'];
const POUNDS_FIRST: Unit[] = ['each', 'lb', 'kg', '100g'];

export interface PriceFieldsProps {
  catalogue: Catalogue;
  draft: Draft;
  change: (changes: Partial<Draft>) => void;
  isShopPrice?: boolean;
}

const unitsFor = ({ currency, products }: Catalogue): readonly Unit[] =>
  POUND_CURRENCIES.includes(currency.code) || products.some(({ unit }) => unit === 'lb')
    ? POUNDS_FIRST
    : UNITS;

export function PriceFields(
  props: PriceFieldsProps & { priceHint: string; savedUnit?: Unit },
): ReactElement {
  const { catalogue, draft, change, isShopPrice, priceHint, savedUnit = draft.unit } = props;
  const { code } = catalogue.currency;
  const { price, surcharges } = settled(draft, catalogue);
  const piece = readPiece(draft);
  // Each unit is converted from what was typed, or 300 g would come back from pounds as 299 g.
  const [typed, setTyped] = useState<PieceDraft>(draft);

  function changeUnit(unit: Unit): void {
    const from = pieceUnder(typed, draft.unit) === draft.pieceWeight ? typed : draft;
    setTyped(from);
    change({ unit, pieceWeight: pieceUnder(from, unit) });
  }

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
        choices={(isShopPrice ? [draft.unit] : unitsFor(catalogue)).map((value) => ({
          value,
          label: t(UNIT_WORDS[value]),
        }))}
        hint={isShopPrice ? t('Pick All shops to change this.') : undefined}
        value={draft.unit}
        onChange={changeUnit}
      />
      {draft.unit !== savedUnit && (
        <Message tone="warning">
          {t(
            draft.setIds.length > 0
              ? 'The price and surcharges are not converted. Check that they suit the new unit.'
              : 'The price is not converted. Check that it suits the new unit.',
          )}
        </Message>
      )}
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
