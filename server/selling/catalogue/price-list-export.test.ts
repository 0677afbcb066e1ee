import { describe, expect, test } from '@jest/globals';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { CSV } from '#server/platform/http/csv-text.ts';
import { LANGUAGES, translateTo } from '#server/platform/runtime/languages.ts';
import { inSlices } from '#server/platform/runtime/time-slices.ts';
import { ALLERGENS } from '#shared/catalogue/allergens.ts';
import { newProductSchema } from '#shared/catalogue/catalogue-schemas.ts';
import { EMPTY_CATALOGUE } from '#shared/catalogue/catalogue.ts';
import { translateGroup } from '#shared/catalogue/edit-groups.ts';
import { delimiterFor } from '#shared/catalogue/price-list/cells.ts';
import { exportRows } from '#shared/catalogue/price-list/export.ts';
import { TAX_RATES } from '#shared/catalogue/tax.ts';
import { ENGLISH } from '#shared/core/message.ts';
import { sellingOf, withSelling } from './testing/selling.ts';
import { EUROS, holding, plan, shops } from './testing/plan.ts';

const exported = async (catalogue, t = ENGLISH) =>
  stringify(await inSlices(exportRows(t, catalogue, shops)), {
    ...CSV,
    delimiter: delimiterFor(catalogue.currency),
  });

describe('an export', () => {
  const text = (pieces) => fc.string({ unit: fc.constantFrom(...pieces), maxLength: 5 });
  const language = fc.constantFrom(...LANGUAGES);
  const allergen = fc.constantFrom('Milk', 'Senf', 'soy', 'May contain nuts', 'Gluten free');
  const catalogues = (pieces) => {
    const product = fc
      .record({
        name: text(pieces),
        group: text(pieces),
        description: text(pieces),
        allergens: fc.array(fc.oneof(text(pieces), allergen), { maxLength: 3 }),
        translations: fc.dictionary(
          language,
          fc.record({ name: text(pieces), description: text(pieces) }),
          { noNullPrototype: true },
        ),
        priceCents: fc.nat(2_000_000),
        unit: fc.constantFrom('each', 'kg', '100g', 'lb'),
        taxRate: fc.constantFrom(...TAX_RATES),
        soldOut: fc.boolean(),
      })
      .map((fields) => newProductSchema.safeParse(fields).data)
      .filter(Boolean);
    const currency = fc.record({
      code: fc.constantFrom('EUR', 'JPY', 'KWD'),
      locale: fc.constantFrom('en-GB', 'de-DE'),
    });
    return fc
      .tuple(fc.array(product, { minLength: 1 }), currency)
      .map(([products, each]) => holding([...products, products[0]], { ...EUROS, currency: each }))
      .map((it) => translateGroup(it, it.groups[0], { fr: { name: it.products[0].name } }))
      .chain((it) => withSelling(it, text(pieces)));
  };

  test('changes nothing when it is imported, whatever its text and language', async () => {
    const pieces = [
      ...'=+-@\'",;:|*[]\t\n aé寿'.split(''),
      'e\u0301',
      'Ã©',
      'Price',
      'Total',
      '0.5',
    ];
    await fc.assert(
      fc.asyncProperty(catalogues(pieces), language, async (catalogue, reader) => {
        const { preview, result } = await plan(
          await exported(catalogue, translateTo(reader)),
          catalogue,
          {
            missing: 'remove',
          },
        );
        expect(preview).toMatchObject({ errors: [], unchanged: catalogue.products.length });
        expect(result).toBe(catalogue);
      }),
      { seed: 17, numRuns: 150 },
    );
  });

  test('carries choices, shops’ prices, tax rates, piece weights and notice to an empty catalogue', async () => {
    const named = (unit, place) => ({ name: `Cut ${place}`, unit, taxRate: TAX_RATES[place] });
    const plain = holding(['each', 'kg', 'lb'].map(named));
    const sources = withSelling(plain, text([...'=+-",;:|*[] aé'.split(''), '0.5']));
    await fc.assert(
      fc.asyncProperty(sources, language, async (source, reader) => {
        const { preview, result } = await plan(await exported(source, translateTo(reader)));
        expect(preview.errors).toEqual([]);
        expect(sellingOf(result)).toEqual(sellingOf(source));
      }),
      { seed: 18, numRuns: 40 },
    );
  });

  const translated = translateGroup(
    holding([
      {
        name: 'Pie',
        allergens: ['Mustard', 'Wheat', 'May contain nuts'],
        translations: { fr: { name: 'Tourte' } },
      },
      { name: 'Rib', unit: 'kg', soldOut: true },
    ]),
    'Beef',
    { fr: { name: 'Bœuf' } },
  );

  test('is in its reader’s language, with the second texts last', async () => {
    expect(await inSlices(exportRows(translateTo('de'), translated, shops))).toEqual(
      [
        'Name|Warengruppe|Preis (EUR)|Einheit|Beschreibung|Allergene|Ausverkauft|Produkt-ID|Name (fr)|Warengruppe (fr)|Beschreibung (fr)',
        'Pie|Beef|1.00|Stück||Senf, Wheat, Kann Schalenfrüchte enthalten|nein|id0|Tourte|Bœuf|',
        'Rib|Beef|1.00|kg|||ja|id1||Bœuf|',
      ].map((row) => row.split('|')),
    );
  });

  test.each(LANGUAGES)('in %s means the same to another business', async (reader) => {
    const everything = [ALLERGENS, ALLERGENS.map((each) => `May contain ${each}`)];
    const lists = holding(everything.map((allergens, at) => ({ name: `Mix ${at}`, allergens })));
    const meaningOf = ({ products, groupTranslations }) => [
      groupTranslations,
      products.map(({ id: _id, allergens: _written, ...product }) => product),
    ];
    for (const source of [translated, lists]) {
      const { result } = await plan(await exported(source, translateTo(reader)), EUROS);
      expect(meaningOf(result)).toEqual(meaningOf(source));
    }
  });

  test.each(['Name,Price\nPie,2', 'Name,Price,Name (fr),Group (fr)\nPie,2,,'])(
    'a list without second texts keeps them: %j',
    async (content) => {
      expect((await plan(content, translated)).result).toEqual({
        ...translated,
        products: [{ ...translated.products[0], priceCents: 200 }, translated.products[1]],
      });
    },
  );

  test('a list can add second texts, but gives a group one name in a language', async () => {
    const content = 'Nom;Prix;Nom (espagnol);Catégorie (fr)\nPie;1;Empanada;Viande\nRib;1;;Vache';
    const { preview, result } = await plan(content, translated, { t: translateTo('de') });
    expect(result.products[0].translations).toEqual({
      fr: { name: 'Tourte' },
      es: { name: 'Empanada' },
    });
    expect(preview).toMatchObject({
      changed: [{ fields: ['translations', 'groupTranslations'] }],
      errors: [{ row: 3, message: expect.stringContaining('Warengruppe „Beef“ mit „Viande“') }],
    });
  });

  test('allergens in another language or order of words are no change', async () => {
    const content =
      'Nombre;Precio;Alérgenos\nPie;1;Contiene mostaza, Wheat. Trazas de frutos de cáscara';
    expect((await plan(content, translated)).result).toBe(translated);
  });

  test('carries products to another business, with names that look like formulas', async () => {
    const names = ['=1+1', '+Extra', '-20% Pie', '@Home', '’Nduja', '12" "pizza"'];
    const source = holding(
      names.map((name) => ({ name, allergens: ['Egg', 'Milk', 'May contain nuts'] })),
    );
    const { result } = await plan(await exported(source), EMPTY_CATALOGUE);
    expect(result.currency.code).toBe('EUR');
    expect(result.products).toEqual(
      source.products.map((product) => ({ ...product, id: expect.any(String) })),
    );
  });
});
