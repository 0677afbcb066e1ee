import type { ReactElement } from 'react';
import { bind, type Form } from '#client/content-types/form/form.ts';
import { useIsLimited } from '#client/data/session/session.ts';
import { CheckList } from '#client/ui/fields/check-list.tsx';
import { ChoiceGroup } from '#client/ui/fields/choice-group.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { Message } from '#client/ui/status/message.tsx';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import { termsFaultOf } from '#shared/catalogue/edit-offers.ts';
import { productsOf } from '#shared/catalogue/offer-words.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { UNIT_WORDS } from '../wording.ts';
import { readTerms, type OfferDraft } from './draft.ts';
import styles from './offers.module.css';
import { noCheaperInWords, WasAndNow } from './was-and-now.tsx';

const PRODUCTS_COMPARED = 5;

interface FieldsProps {
  form: Form<OfferDraft>;
  shops: Shop[];
}

/** What the offer gives, and what that comes to in these shops. */
export function TermsFields(props: FieldsProps & { catalogue: Catalogue }): ReactElement {
  const { form, catalogue, shops } = props;
  const { kind, productIds } = form.fields;
  const { currency } = catalogue;
  const products = productsOf({ productIds }, catalogue.products);
  const { terms, fault } = readTerms(form.fields, currency);
  const misfit = fault ? undefined : termsFaultOf({ ...terms, productIds }, catalogue);
  const isCompared = !fault && !misfit && products.length > 0;
  const warning = isCompared && noCheaperInWords({ terms, products, shops });
  const unit = products[0]?.unit ?? 'each';
  const hints = {
    price: t('It replaces each product’s price. Surcharges come on top.'),
    percent: t('It comes off the price with its choices.'),
    'multi-buy': t('Customers can mix the products. Surcharges come on top.'),
  };

  return (
    <>
      <ChoiceGroup
        label={t('Kind of offer')}
        hint={hints[kind]}
        choices={
          [
            { value: 'price', label: t('Price') },
            { value: 'percent', label: t('Percentage') },
            { value: 'multi-buy', label: t('Multi-buy') },
          ] as const
        }
        value={kind}
        onChange={(value) => form.change({ kind: value })}
      />
      <div className={styles.pair}>
        {kind === 'multi-buy' && (
          <TextField label={t('How many')} inputMode="numeric" required {...bind(form, 'count')} />
        )}
        {kind === 'percent' ? (
          <TextField
            label={t('Percent off')}
            inputMode="decimal"
            required
            {...bind(form, 'percent')}
          />
        ) : (
          <TextField
            label={t(kind === 'price' ? 'Offer price ({code})' : 'Price together ({code})', {
              code: currency.code,
            })}
            hint={kind === 'price' && unit !== 'each' ? t(UNIT_WORDS[unit]) : undefined}
            inputMode="decimal"
            autoComplete="off"
            required
            {...bind(form, 'price')}
          />
        )}
      </div>
      {isCompared && (
        <WasAndNow {...{ terms, products, shops, currency }} most={PRODUCTS_COMPARED} />
      )}
      {misfit && <Message tone="warning">{t(misfit)}</Message>}
      {warning && <Message tone="warning">{warning}</Message>}
    </>
  );
}

/** Nothing where there is only one shop to choose. */
export function ShopFields({ form, shops }: FieldsProps): ReactElement | null {
  const { isEverywhere, shopIds } = form.fields;
  const isLimited = useIsLimited();
  if (shops.length < 2 && (isEverywhere || shopIds.length > 0)) return null;
  return (
    <>
      {!isLimited && (
        <ChoiceGroup
          label={t('Where')}
          choices={
            [
              { value: 'all', label: t('Every shop') },
              { value: 'some', label: t('Some shops') },
            ] as const
          }
          value={isEverywhere ? 'all' : 'some'}
          onChange={(value) => form.change({ isEverywhere: value === 'all' })}
        />
      )}
      {!isEverywhere && (
        <CheckList
          label={t('Shops')}
          searchLabel={t('Search shops')}
          choices={shops}
          ids={shopIds}
          onChange={(ids) => form.change({ shopIds: ids })}
        />
      )}
    </>
  );
}
