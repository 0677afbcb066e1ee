import { expect, test } from '@jest/globals';
import { createClient, signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { sendLogo, setBrand, twoInkLogo } from '#server/testing/logos.ts';
import { openPhone } from '#server/testing/phones.ts';
import { sharedServer } from '#server/testing/server.ts';
import { addProduct, markSoldOut, turnOnPhoneOrders } from '#server/testing/shop.ts';

const server = sharedServer();

test('a visitor reads the menu', async () => {
  const owner = await signUp(server.url);
  const logo = (await sendLogo(owner, twoInkLogo())).body.url;
  await setBrand(owner, { logo, color: '#8b1e2d' });
  const pie = await addProduct(owner, { image: (await owner.upload('plain.jpg')).url });
  const { id: shopId } = await turnOnPhoneOrders(owner);
  const reply = await createClient(server.url).request('GET', `/api/ordering/${shopId}`);
  expect(reply.headers.get('content-encoding')).toBe('gzip');
  for (const url of [reply.body.shop.look.brand.logo.url, reply.body.menu.products[0].image])
    expect((await fetch(server.url + url)).status).toBe(200);
  const phone = await openPhone(server.url);
  await phone.follow('shop', { shopId });
  await phone.follow('menu', { shopId });
  await markSoldOut(owner, shopId, pie.id);
  await eventually(() => expect(phone.held.menu.products[0].soldOut).toBe(true));
});
