import type { ReactElement } from 'react';
import { ChoiceGroup } from '#client/ui/fields/choice-group.tsx';
import { t } from '#client/ui/language/t.ts';
import { TAX_RATES, type TaxRate } from '#shared/catalogue/tax.ts';
import { numberInWords } from '#shared/core/figures.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { useCatalogue } from '../catalogue-workspace.tsx';
import { TAX_RATE_WORDS } from '../choices/wording.ts';

type PriceHints = Record<'plain' | 'everywhere' | 'unlessOwn', string> & {
  inShop: (shop: Shop) => string;
};

/** Whether a price is typed with tax, and where it holds. */
export function usePriceHints(): PriceHints {
  const { shops = [] } = useCatalogue().shopChoice;
  const { length: adding } = shops.filter(({ tax }) => tax?.isAdded);
  const inShop = ({ name, tax }: Shop): string =>
    t(tax?.isAdded ? 'Before tax, in {shop}' : 'With tax, in {shop}', { shop: name });
  if (adding > 0 && adding < shops.length) {
    const mixed = t('With tax, unless a shop adds it');
    return { plain: mixed, everywhere: mixed, unlessOwn: mixed, inShop };
  }
  return {
    plain: t(adding ? 'Before tax' : 'With tax'),
    everywhere: t(adding ? 'Before tax, in every shop' : 'With tax, in every shop'),
    unlessOwn: t(
      adding ? 'Before tax, unless a shop has its own' : 'With tax, unless a shop has its own',
    ),
    inShop,
  };
}

function rateHint(shops: Shop[], taxRate: TaxRate): string | undefined {
  if (taxRate === 'none') return t('No tax is charged on it.');
  const percents = shops.flatMap(({ tax }) =>
    tax ? ((taxRate === 'reduced' ? tax.reducedPercent : undefined) ?? tax.standardPercent) : [],
  );
  const [lowest = '', highest = ''] = [Math.min(...percents), Math.max(...percents)].map(
    (percent) => numberInWords(t, percent / 100, { style: 'percent', maximumFractionDigits: 4 }),
  );
  if (percents.length === 0) return t('This counts once a shop has a tax.');
  return lowest === highest
    ? t('That is {percent}.', { percent: lowest })
    : t('That is {lowest} to {highest}, depending on the shop.', { lowest, highest });
}

interface TaxRateFieldProps {
  taxRate: TaxRate;
  onChange: (taxRate: TaxRate) => void;
}

export function TaxRateField({ taxRate, onChange }: TaxRateFieldProps): ReactElement {
  const { shops } = useCatalogue().shopChoice;
  return (
    <ChoiceGroup
      label={t('Tax rate')}
      choices={TAX_RATES.map((value) => ({ value, label: t(TAX_RATE_WORDS[value]) }))}
      hint={shops && rateHint(shops, taxRate)}
      value={taxRate}
      onChange={onChange}
    />
  );
}
