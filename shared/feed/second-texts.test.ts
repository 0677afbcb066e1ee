import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { contentSchema } from '../content/content-schema.ts';
import { gatherSecondTexts, secondText, spreadSecondTexts } from '../content/second-texts.ts';
import { parse } from '../core/parse.ts';
import { add, announcement, apply, emptyFeed } from './testing/items.ts';

const STORED = { de: { title: 'Brot' }, fr: { title: 'Pain', body: 'Tout chaud' } };
const feed = apply(emptyFeed(), add('a', { translations: STORED }));
const edit = (from, content) => apply(from, { kind: 'edit', itemId: 'a', changes: { content } });

test.each([
  [{ title: 'Bread' }, STORED],
  [{ translations: {} }, STORED],
  [{ translations: { es: { body: ' Pan ' } } }, { ...STORED, es: { body: 'Pan' } }],
  [{ translations: { fr: { body: null } } }, { ...STORED, fr: { title: 'Pain' } }],
  [{ translations: { de: { title: ' ' }, es: { title: null } } }, { fr: STORED.fr }],
  [{ translations: { de: null, fr: null } }, undefined],
  [{ translations: null }, undefined],
])('a change of %j leaves %j', (changes, expected) => {
  const [{ content }] = edit(feed, changes).items;
  expect(content.translations).toEqual(expected);
  expect('translations' in content).toBe(expected !== undefined);
});

test.each([
  [{ fr: { title: 'x'.repeat(51) } }, 'The title must be 50 characters or fewer.'],
  [{ fr: { body: 'x\n'.repeat(9) } }, 'The message can have at most 8 lines'],
  [{ fr: { title: 7 } }, 'The title must be text.'],
  [{ fr: { theme: 'warm' } }, 'There is no field "theme".'],
  [{ fr: 'Pain' }, '"translations.fr" is missing or not valid'],
  [{ 'fr.x': { title: 'Pain' } }, 'by the code of their language'],
  [['Pain'], 'by the code of their language'],
  [
    Object.fromEntries(['aa', 'bb', 'cc', 'dd', 'ee'].map((code) => [code, STORED.de])),
    'at most 4',
  ],
])('refuses %j', (translations, message) => {
  expect(() => parse(contentSchema, announcement({ translations }))).toThrow(message);
  expect(() => edit(feed, { translations })).toThrow(message);
});

test('a board has a second title, and an image no second texts', () => {
  const change = (type, fields) => (translations) =>
    edit(apply(emptyFeed(), add('a', { type, ...fields })), { translations }).items[0].content;
  expect(secondText(change('menu', {})({ de: STORED.de }), 'title', 'de')).toBe('Brot');
  expect(() => change('menu', {})(STORED)).toThrow('There is no field "body".');
  expect(() => change('image', { imageFile: '/media/a' })({})).toThrow('no field "translations"');
});

test('after any changes, each second text is the last that was given for it', () => {
  const name = fc.constantFrom(
    ...['de', 'fr', 'es'].flatMap((each) => [
      `translations.${each}.title`,
      `translations.${each}.body`,
    ]),
  );
  const changes = fc.array(fc.dictionary(name, fc.constantFrom('One', 'Two', '', null)));
  const property = fc.property(changes, (all) => {
    const [{ content }] = all.map(gatherSecondTexts).reduce(edit, feed).items;
    const wanted = Object.assign(spreadSecondTexts({ translations: STORED }), ...all);
    expect(spreadSecondTexts({ translations: content.translations })).toEqual(
      Object.fromEntries(Object.entries(wanted).filter(([, text]) => text)),
    );
  });
  fc.assert(property, { seed: 1 });
});
