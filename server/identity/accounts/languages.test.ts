import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { createClient, newAccount, signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { startMailServer } from '#server/testing/mail-server.ts';
import { startServer } from '#server/testing/server.ts';
import { addProduct } from '#server/testing/shop.ts';
import { connectDisplay, connectEditor } from '#server/testing/sockets.ts';
import { addStaff, tokenIn } from '#server/testing/staff.ts';

let mail, server;

beforeAll(async () => {
  mail = await startMailServer();
  server = await startServer(mail.settings);
});
afterAll(() => Promise.all([server.close(), mail.close()]));

const asking = (language?) => (language === undefined ? {} : { 'accept-language': language });
const post = (path, body, language?) =>
  createClient(server.url).request('POST', `/api/auth/${path}`, body, asking(language));
const userOf = async (client) => (await client.ok('GET', '/api/auth/session')).user;
const mailTo = async (email, nth = 0) => (await mail.linkFor(email, nth)) && mail.to(email)[nth];

describe('an error', () => {
  const INCOMPLETE = {
    en: 'Please complete all required fields.',
    de: 'Bitte füllen Sie alle Pflichtfelder aus.',
    fr: 'Veuillez remplir tous les champs obligatoires.',
    es: 'Rellena todos los campos obligatorios.',
  };

  test.each([
    [undefined, 'en'],
    ['', 'en'],
    ['*', 'en'],
    ['de', 'de'],
    ['ES-mx', 'es'],
    ['en-US,de;q=0.9', 'en'],
    ['de;q=0.5, fr;q=0.8', 'fr'],
    ['ja, *;q=0.9, es;q=0.1', 'es'],
    ['de;q=0', 'en'],
    ['ja', 'en'],
    ['de-Latn-CH-1996-u-nu-arab', 'de'],
    ['de-!!, ;;q=, ../../de, constructor', 'de'],
    [';;q=,,../../de,constructor', 'en'],
  ])('with Accept-Language %j is in %s, under the same code', async (header, language) => {
    expect((await post('login', {}, header)).body.error).toEqual({
      code: 'invalid-input',
      message: INCOMPLETE[language],
    });
  });

  test('is English without the header, whatever its reader has chosen', async () => {
    const owner = await signUp(server.url, { language: 'de' });
    const { body } = await owner.request('PATCH', '/api/business', {});
    expect(body.error.message).toBe('Send a setting to change.');
  });

  test('on a socket follows its locale, and is English with none or with nonsense', async () => {
    const refusalFor = (locale) =>
      connectDisplay(server.url, '', { auth: { business: 'nobody', locale } }).catch((why) => why);
    const overHttp = await createClient(server.url).request(
      'GET',
      '/api/display/nobody',
      undefined,
      asking('fr'),
    );
    expect(overHttp.body.error.message).not.toBe('Business not found');
    expect(await refusalFor('fr-CA')).toEqual(overHttp.body.error);
    for (const locale of [undefined, 'xx', '!', 7, { de: 1 }])
      expect((await refusalFor(locale)).message).toBe('Business not found');

    const owner = await signUp(server.url);
    const { apply } = await connectEditor(owner, {}, { locale: 'de' });
    const { error } = await apply('gone', { kind: 'remove', itemId: 'any' });
    expect(error).toEqual({ code: 'feed-not-found', message: expect.stringContaining('Playlist') });
  });
});

test('a new business takes the language that its owner chose, or else their browser’s', async () => {
  const languagesAfter = async (fields, header?) => {
    const { user } = (await post('signup', newAccount(fields), header)).body;
    return [user.businessLanguage, user.language];
  };
  expect(await languagesAfter({})).toEqual(['en', undefined]);
  expect(await languagesAfter({}, 'de-AT,de;q=0.9')).toEqual(['de', undefined]);
  expect(await languagesAfter({}, 'it')).toEqual(['en', undefined]);
  expect(await languagesAfter({ language: 'es' }, 'de')).toEqual(['es', 'es']);
});

test('a business from before languages is English', async () => {
  const owner = await signUp(server.url, { language: 'de' });
  const filter = { key: owner.key };
  await server.db.collection('businesses').updateOne(filter, { $unset: { language: 1 } });
  expect(await userOf(owner)).toMatchObject({ businessLanguage: 'en', isSelling: false });
});

test('an unknown language is refused with the known ones, and nothing is changed', async () => {
  const owner = await signUp(server.url);
  const before = await userOf(owner);
  const error = {
    code: 'invalid-input',
    message: 'The language must be one of these: en, de, es, fr.',
  };
  for (const language of ['it', 'DE', 'de-AT', '', 7, ['de']]) {
    const replies = [
      await owner.request('PATCH', '/api/business', { language, timeZone: 'Asia/Tokyo' }),
      await owner.request('PATCH', '/api/account', { language }),
      await owner.request('POST', '/api/invitations', { role: 'editor', language }),
      await post('signup', newAccount({ language })),
    ];
    for (const { body } of replies) expect(body.error).toEqual(error);
  }
  expect(await userOf(owner)).toEqual(before);
});

test('each person’s choice is their own, holds in their next session, and can be undone', async () => {
  const owner = await signUp(server.url);
  const sam = await addStaff(owner, 'counter', undefined, { language: 'es' });
  await owner.ok('PATCH', '/api/account', { language: 'fr' });
  await owner.ok('PATCH', '/api/business', { language: 'de' });

  expect(await userOf(sam)).toMatchObject({ language: 'es', businessLanguage: 'de' });
  const { email, password } = owner;
  expect((await post('login', { email, password }, 'es')).body.user.language).toBe('fr');
  await owner.ok('PATCH', '/api/account', { language: null });
  expect(await userOf(owner)).not.toHaveProperty('language');
});

test('a change to a business is announced, and a request that only holds it is not', async () => {
  const [owner, other] = [await signUp(server.url), await signUp(server.url)];
  const idOf = async ({ userId }) => (await businesses.memberFor(userId)).businessId;
  const { businesses } = server.services;
  const ids = [await idOf(owner), await idOf(other)];
  const heard = [];
  businesses.changes.on('changed', (id) => ids.includes(id) && heard.push(id));

  await owner.ok('PATCH', '/api/business', { isSelling: true });
  await owner.ok('POST', '/api/tokens', { name: 'Till' });
  await other.ok('PATCH', '/api/business', { language: 'fr' });
  await eventually(() => expect(heard).toEqual(ids));
});

test('a reset link comes in the chosen language, else the browser’s, else the business’s', async () => {
  const owner = await signUp(server.url);
  const { email } = owner;
  await owner.ok('PATCH', '/api/business', { language: 'de' });
  await post('reset', { email });
  await post('reset', { email }, 'es');
  await owner.ok('PATCH', '/api/account', { language: 'fr' });
  await post('reset', { email }, 'es');

  expect(mail.to(email).map(({ subject }) => subject)).toEqual([
    'Ihr Passwort für Vitrine zurücksetzen',
    'Restablece tu contraseña de Vitrine',
    'Réinitialisez votre mot de passe Vitrine',
  ]);
  expect((await mailTo(email)).text).toContain(
    'Der Link ist 60 Minuten gültig und funktioniert nur einmal.',
  );
});

test('an invitation is in the business’s language or the one given, and names stay text', async () => {
  const businessName = 'Müller <b>{job}</b> Bcc: x@example.com';
  const owner = await signUp(server.url, { businessName, language: 'de' });
  const invite = (fields) =>
    owner.request('POST', '/api/invitations', { role: 'editor', ...fields }, asking('fr'));

  const { link } = (await invite({ email: 'uwe@example.com' })).body;
  const german = await mailTo('uwe@example.com');
  expect(german).toMatchObject({
    subject: `Einladung von ${businessName} zu Vitrine`,
    text: expect.stringContaining(`${businessName} lädt Sie ins Team ein. Ihre Rolle: Redaktion.`),
    recipients: ['uwe@example.com'],
    html: false,
  });
  expect((await post('invitation/check', { token: tokenIn(link) })).body.job).toBe('an editor');

  await invite({ email: 'ana@example.com', language: 'es' });
  expect((await mailTo('ana@example.com')).text).toContain('a su equipo como editor.');
});

test('the history is worded for its reader, and what was stored as English stays so', async () => {
  const owner = await signUp(server.url);
  const { id } = await addProduct(owner);
  const changes = { allergens: ['Mustard', 'Kümmel'], unit: 'kg' };
  await owner.ok('PATCH', `/api/products/${id}`, changes);
  await owner.ok('PATCH', '/api/business', { language: 'fr', isSelling: true });
  const { businessId } = await server.services.businesses.memberFor(owner.userId);
  const order = { number: 7, day: '2026-03-04', cents: 950, shop: 'Markt' };
  await server.db.collection('history').insertOne({
    _id: '0',
    businessId,
    at: new Date(),
    by: { kind: 'owner', name: 'Pat' },
    changes: [
      { code: 'as-written', params: { text: 'Added {x}.' } },
      { code: 'order-cancelled', params: { ...order, currency: { code: 'EUR', locale: 'de-DE' } } },
    ],
  });

  async function readIn(language?) {
    const { body } = await owner.request('GET', '/api/history', undefined, asking(language));
    return body.entries.flatMap(({ text, details }) => [text, ...details]);
  }
  expect(await readIn('de-DE')).toEqual(
    expect.arrayContaining([
      'Sprache des Betriebs von Englisch auf Französisch geändert.',
      'Verkauf eingeschaltet.',
      'Allergene von „Pork pie“ geändert. Vorher: keine. Jetzt: Senf, Kümmel.',
      'Preis von „Pork pie“ von $3.50 auf $3.50 pro kg geändert.',
      'Added {x}.',
      'Bestellung 7 vom 4. März 2026 (9,50\u00a0€) storniert. Standort: Markt.',
    ]),
  );
  expect(await readIn()).toContain('Changed the business’s language from English to French.');
});
