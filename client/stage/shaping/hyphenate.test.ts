import { hyphenate } from './hyphenate.ts';

test.each([
  ['Weihnachtsvorbestellungen', 'Weih-nachts-vor-be-stel-lungen'],
  ['Jahreshauptversammlung', 'Jahres-haupt-ver-samm-lung'],
  ['FRÜHSTÜCKSBRÖTCHEN', 'FRÜH-STÜCKS-BRÖT-CHEN'],
  [
    'Fresh sourdough, 寿司寿司寿司寿司寿司寿司寿司',
    'Fresh sourdough, 寿司寿司寿司寿司寿司寿司寿司',
  ],
  ['Weihnachts\u00advorbestellungen', 'Weihnachts-vorbestellungen'],
])('%s may break as %s', (text, broken) => {
  expect(hyphenate(hyphenate(text)).replaceAll('\u00ad', '-')).toBe(broken);
});
