import { expect, test } from '@jest/globals';
import { screen, waitFor } from '@testing-library/react/pure';
import { sharedProduct } from '#client/testing/app.tsx';
import {
  choose,
  expectAlert,
  expectPath,
  field,
  fill,
  find,
  follow,
  press,
  user,
} from '#client/testing/user.ts';
import { setBrand, twoInkLogo } from '#server/testing/logos.ts';

const product = sharedProduct();

const WINE = { color: '#8b1e2d', typeface: 'inter' };

async function openPage(brand?) {
  const owner = await product.signIn();
  if (brand) await setBrand(owner, brand);
  product.open('/brand');
  await field('Colour');
  return owner;
}

const chooseLogo = async (bytes) =>
  user.upload(await field('Logo'), new File([bytes], 'logo.svg', { type: 'image/svg+xml' }));
const expectColor = (color) =>
  waitFor(() => expect(screen.getByLabelText('Colour')).toHaveValue(color));
const expectSaved = (owner, brand) =>
  waitFor(async () => expect((await owner.ok('GET', '/api/brand')).brand).toEqual(brand));

test('a new logo leaves chosen colours alone, and offers its own', async () => {
  const owner = await openPage(WINE);
  await chooseLogo(twoInkLogo('#12467e', '#ff8a5b'));
  await find('button', 'Remove logo');
  await expectColor(WINE.color);

  await press('Use the logo’s colours');
  await press('Remove logo');
  await press('Save brand');
  await expectSaved(owner, { color: '#12467e', accentColor: '#ff8a5b', typeface: 'inter' });
});

test('says that a logo cannot be read, and keeps the other choices', async () => {
  await openPage();
  await fill({ Colour: '#12467e' });
  await chooseLogo('Not a drawing');
  await expectAlert(/can’t read this file as a logo/);
  await expectColor('#12467e');
});

test('reads a colour as people copy it, and does not save past one that is not', async () => {
  const owner = await openPage({ ...WINE, accentColor: '#e0b040' });
  await choose(/Narrow/);
  await user.clear(await field('Colour'));
  await user.type(await field('Colour'), 'wine{Enter}');
  await expectAlert(/Write a colour as #/);
  expect((await owner.ok('GET', '/api/brand')).brand.typeface).toBe('inter');

  await fill({ Colour: ' F80', 'Accent (optional)': '' });
  await press('Save brand');
  await expectSaved(owner, { color: '#ff8800', typeface: 'oswald' });
});

test('keeps what was changed elsewhere beside the changes made here', async () => {
  const owner = await openPage(WINE);
  await choose(/Narrow/);
  await setBrand(owner, { color: '#12467e' });
  await expectAlert(/changed elsewhere/);
  await expectColor('#12467e');

  await press('Save brand');
  await expectSaved(owner, { color: '#12467e', typeface: 'oswald' });
});

test('asks before unsaved changes are left, and not once they are discarded', async () => {
  await openPage(WINE);
  await fill({ Colour: '#12467e' });
  await follow('History');
  await press('Stay');
  await press('Discard');
  await expectColor(WINE.color);
  await follow('History');
  await expectPath('/account/history');
});

test('gives the brand to stored items on request, with an Undo', async () => {
  const owner = await openPage(WINE);
  await owner.addAnnouncement({ theme: 'warm' });
  await owner.addAnnouncement({ theme: 'classic' });
  const expectThemes = (themes) =>
    waitFor(async () =>
      expect((await owner.feed()).items.map(({ content }) => content.theme)).toEqual(themes),
    );

  await screen.findByText(/2 items have another theme/);
  await press('Use the brand on all items');
  await expectThemes(['brand', 'brand']);
  await press('Undo');
  await expectThemes(['warm', 'classic']);
});

test('removes the brand after asking', async () => {
  const owner = await openPage(WINE);
  await press('Remove brand');
  await press('Remove');
  await expectSaved(owner, null);
});
