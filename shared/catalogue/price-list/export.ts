import type { Translate } from '../../core/message.ts';
import { mapInSteps, type Steps } from '../../core/steps.ts';
import { idsOf, inShownOrder, type Catalogue } from '../catalogue.ts';
import { unitName } from '../price-words.ts';
import { decimalMarkOf, priceText } from '../read-price.ts';
import { pieceWeightCell } from './cell-words.ts';
import { allergensCell, detailsOf, textCells, type Cells } from './cells.ts';
import { choicesCell } from './choices-cell.ts';
import { TAX_WORDS, yesOrNoIn } from './glossary.ts';
import { TITLES, TRANSLATED, type NamedShop, type Role } from './roles.ts';
import { shopCell } from './shop-cells.ts';

const ALWAYS = [
  'name',
  'group',
  'price',
  'unit',
  'description',
  'allergens',
  'soldOut',
  'id',
] as const;

/** The headings, then each product in the order in which it is shown. */
export function* exportRows(
  t: Translate,
  catalogue: Catalogue,
  shops: NamedShop[],
): Steps<string[][]> {
  const { currency, products } = catalogue;
  const shopIds = new Set(idsOf(shops));
  const [languages, differing] = [new Set<string>(), new Set<string>()];
  const shown = inShownOrder(catalogue);
  yield* mapInSteps(shown, ({ translations, groupId, overrides }) => {
    const texts = { ...translations, ...catalogue.groupTranslations?.[groupId] };
    for (const language of Object.keys(texts)) languages.add(language);
    for (const { shopId, priceCents, isLeftOut } of overrides)
      if (priceCents !== undefined || isLeftOut) differing.add(shopId);
  });

  // What only some businesses use goes last, so that the rest is always in the same places.
  const titles = new Map<Role, string>(ALWAYS.map((role) => [role, t(TITLES[role])]));
  titles.set('price', `${t(TITLES.price)} (${currency.code})`);
  for (const language of [...languages].sort()) {
    for (const role of TRANSLATED)
      titles.set(`${role}:${language}`, `${t(TITLES[role])} (${language})`);
  }
  if (products.some(({ optionSetIds }) => optionSetIds)) titles.set('choices', t(TITLES.choices));
  for (const role of ['taxRate', 'pieceWeight', 'noticeDays'] as const)
    if (products.some((product) => product[role])) titles.set(role, t(TITLES[role]));
  for (const { id, name } of shops)
    if (differing.has(id)) titles.set(`shop:${id}`, `${t(TITLES.shop)} (${name})`);

  const roles = [...titles.keys()];
  const rows = yield* mapInSteps(shown, (product) => {
    const details = detailsOf(product, catalogue, shopIds);
    const { unit, pieceWeight, taxRate = 'standard' } = product;
    const cells: Cells = {
      ...textCells(details),
      price: priceText(details.priceCents, currency),
      unit: unitName(t, unit),
      allergens: allergensCell(t, details.allergens),
      soldOut: yesOrNoIn(t, details.soldOut),
      id: product.id,
      choices: choicesCell(t, catalogue, product),
      taxRate: t(TAX_WORDS[taxRate]),
      pieceWeight: pieceWeight ? pieceWeightCell(pieceWeight, unit, decimalMarkOf(currency)) : '',
      noticeDays: String(product.noticeDays ?? ''),
    };
    for (const own of product.overrides) cells[`shop:${own.shopId}`] = shopCell(t, own, currency);
    return roles.map((role) => cells[role] ?? '');
  });
  return [[...titles.values()], ...rows];
}
