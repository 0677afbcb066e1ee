import { describe, expect, test } from '@jest/globals';
import { createClient, newAccount, signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { addScreen, addShop } from '#server/testing/screens.ts';
import { sharedServer } from '#server/testing/server.ts';
import { connectDisplay, connectEditor } from '#server/testing/sockets.ts';

const server = sharedServer();

test('a new time zone keeps each time as it was typed', async () => {
  const owner = await signUp(server.url);
  const later = { scheduleType: 'later', scheduledDate: '2199-01-15', scheduledTime: '09:00' };
  await owner.addAnnouncement(later, { expiresAt: '2199-01-15T17:00:00Z' });

  await owner.ok('PATCH', '/api/business', { timeZone: 'Asia/Tokyo' });
  expect((await owner.feed()).items).toMatchObject([
    { scheduledFor: '2199-01-15T00:00:00.000Z', expiresAt: '2199-01-15T08:00:00.000Z' },
  ]);
  expect((await owner.request('PATCH', '/api/business', { timeZone: 'Moon' })).status).toBe(400);
});

test('a corrected name reaches displays and the first shop, and the address stays', async () => {
  const [owner, other] = [await signUp(server.url), await signUp(server.url)];
  const display = await connectDisplay(server.url, owner.key);
  const rename = (businessName) => owner.request('PATCH', '/api/business', { businessName });

  expect((await rename(other.businessName.toUpperCase())).body.error.code).toBe(
    'business-name-taken',
  );
  expect((await rename('!!')).body.error.code).toBe('business-name-unusable');
  expect((await owner.request('PATCH', '/api/business', {})).status).toBe(400);
  const businessName = 'Rosa’s Pies';
  expect((await rename(businessName)).body.user).toMatchObject({
    businessName,
    displayName: businessName,
    businessKey: owner.key,
  });

  await eventually(() => expect(display.feeds.at(-1).businessName).toBe(businessName));
  expect(await owner.ok('GET', '/api/shops')).toMatchObject([{ name: businessName }]);
  await owner.ok('DELETE', '/api/business', { businessName, password: owner.password });
});

describe('deleting a business', () => {
  async function everythingStored() {
    const stored = {};
    for (const { name } of await server.db.listCollections().toArray()) {
      if (['rate_limits', 'closures', 'meta', 'servers'].includes(name)) continue;
      const ids = await server.db.collection(name).distinct('_id');
      if (ids.length > 0) stored[name] = ids;
    }
    return stored;
  }

  test('leaves the database as it was before the business came', async () => {
    await (await signUp(server.url)).addAnnouncement();
    const before = await everythingStored();

    const owner = await signUp(server.url);
    const { businessName, email, password } = owner;
    await owner.addAnnouncement();
    await owner.addVideo();
    await addScreen(owner, { shopId: (await addShop(owner)).id });
    await owner.ok('POST', '/api/takeovers', { title: 'Closing down' });
    const phone = createClient(server.url);
    await phone.ok('POST', '/api/auth/login', { email, password });
    const sockets = [await connectDisplay(server.url, owner.key), await connectEditor(phone)];

    for (const wrong of [
      { password: 'a guess' },
      { password: undefined },
      { businessName: 'Other' },
    ]) {
      const reply = await owner.request('DELETE', '/api/business', {
        businessName,
        password,
        ...wrong,
      });
      expect(reply.body.error).toBeDefined();
    }
    await owner.ok('DELETE', '/api/business', { businessName, password });

    expect(await everythingStored()).toEqual(before);
    await eventually(() => expect(sockets.filter(({ socket }) => socket.connected)).toEqual([]));
    expect(await (await signUp(server.url, { businessName, email })).titles()).toEqual([]);
  });

  test('is finished later if the server dies halfway', async () => {
    const owner = await signUp(server.url);
    const { businessId, content } = await owner.addAnnouncement();
    const status = async () => (await fetch(server.url + content.backgroundImage)).status;

    await server.services.businesses.close(businessId);
    expect(await status()).toBe(200);
    await server.services.businesses.eraseClosed();
    expect(await status()).toBe(404);
  });
});

describe('with sign-up closed', () => {
  const closed = sharedServer({ SIGN_UP: 'closed' });

  test('the server refuses it too', async () => {
    const reply = await createClient(closed.url).request('POST', '/api/auth/signup', newAccount());
    expect([reply.status, reply.body.error.code]).toEqual([403, 'sign-up-closed']);
  });
});
