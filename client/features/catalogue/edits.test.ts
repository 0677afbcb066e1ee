import { expect, test } from '@jest/globals';
import { EMPTY_CATALOGUE } from '#shared/catalogue/catalogue.ts';
import { addProduct } from '#shared/catalogue/edit-catalogue.ts';
import { applyPatch, diff } from '#shared/protocol/patch.ts';
import { productEdit, soldOutEdit } from './edits.ts';

test('what an edit or a patch does not change keeps its identity, so its row is not rendered', () => {
  const before = ['pie', 'ham'].reduce(
    (catalogue, name) => addProduct(catalogue, name, { name, group: 'Deli', priceCents: 100 }),
    EMPTY_CATALOGUE,
  );
  for (const edit of [productEdit('pie', { priceCents: 250 }), soldOutEdit('pie', true, 'north')]) {
    const edited = edit.apply(before);
    for (const after of [edited, applyPatch(before, diff(before, structuredClone(edited)))]) {
      expect(after.products[0]).not.toEqual(before.products[0]);
      expect(after.products[1]).toBe(before.products[1]);
      expect(after.currency).toBe(before.currency);
    }
  }
});
