import { expect, test } from '@jest/globals';
import { NEUTRAL_PALETTE, readBrandLook } from './look.ts';

const logo = { url: '/media/abc', plates: { bold: '#ffffff' } };
const look = { name: 'Huber', typeface: 'jost', palette: NEUTRAL_PALETTE, logo };

test('a look with anything but plain colours is not worn', () => {
  const bold = { ...NEUTRAL_PALETTE.bold, background: 'url(/media/abc)' };
  for (const value of [null, 'red', {}, { ...look, palette: { ...NEUTRAL_PALETTE, bold } }]) {
    expect(readBrandLook(value)).toBeUndefined();
  }
});

test('a logo that is not an upload, or has no plain plate, is left out', () => {
  expect(readBrandLook(look)).toEqual(look);
  for (const wrong of [{ url: 'data:,' }, { plates: { bold: 'var(--ink)' } }, { plates: null }]) {
    expect(readBrandLook({ ...look, logo: { ...logo, ...wrong } })).not.toHaveProperty('logo');
  }
});

test('an unknown typeface gives way to the default', () => {
  expect(readBrandLook({ ...look, typeface: "'; }" })?.typeface).toBe('inter');
});
