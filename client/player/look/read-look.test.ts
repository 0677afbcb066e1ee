import { expect, it } from '@jest/globals';
import { NEUTRAL_PALETTE } from '#shared/brand/look.ts';
import { readLook } from './read-look.ts';

const brand = { name: 'Huber', typeface: 'jost', palette: NEUTRAL_PALETTE };
const look = { version: 'a', businessName: 'Huber', locale: 'de-AT', secondLocale: 'en', brand };

it('takes a whole look, and nothing that would throw in a slide', () => {
  expect(readLook(look)).toEqual(look);
  for (const value of [undefined, 'de', { ...look, locale: 'de_AT' }, { ...look, businessName: 7 }])
    expect(readLook(value)).toBeUndefined();
});

it('keeps the language when the other parts cannot be read', () => {
  const bold = { ...NEUTRAL_PALETTE.bold, background: 'url(/x)' };
  const spoilt = { ...brand, palette: { ...NEUTRAL_PALETTE, bold } };
  expect(readLook({ ...look, secondLocale: '', orderingUrl: 7, brand: spoilt })).toEqual({
    version: 'a',
    businessName: 'Huber',
    locale: 'de-AT',
  });
});
