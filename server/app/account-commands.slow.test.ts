import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { createClient } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { startProduct } from '#server/testing/product.ts';
import { connectEditor } from '#server/testing/sockets.ts';
import { addStaff } from '#server/testing/staff.ts';

let product;

beforeAll(async () => {
  product = await startProduct({ SIGN_UP: 'closed' });
});
afterAll(() => product.dispose());

test('the operator creates, disables, enables and deletes, with the server up or down', async () => {
  const email = 'pat@example.com';
  const accounts = async (...words) => (await product.command('accounts', ...words)).output.trim();
  const password = (await accounts('create', email, 'Pat’s Pies')).split(' ').at(-1);
  const client = createClient(product.url);
  const logIn = async () =>
    (await client.request('POST', '/api/auth/login', { email, password })).body;

  expect((await logIn()).user.businessName).toBe('Pat’s Pies');
  const { socket } = await connectEditor(client);

  const editor = await addStaff(client, 'editor');
  const editorLogIn = async () =>
    (
      await editor.request('POST', '/api/auth/login', {
        email: editor.email,
        password: editor.password,
      })
    ).status;

  await accounts('disable', email.toUpperCase());
  expect(await editorLogIn()).toBe(403);
  await eventually(() => expect(socket.connected).toBe(false));
  expect((await client.request('GET', '/api/feeds')).status).toBe(401);
  expect((await logIn()).error.code).toBe('user-disabled');
  expect(await accounts('list')).toBe(
    `${email}\tdisabled\tPat’s Pies\n${editor.email}\tdisabled\tPat’s Pies`,
  );

  await product.stop();
  expect(await accounts('enable', email)).toBe(`Enabled ${email}`);
  await product.start();
  expect((await logIn()).user.email).toBe(email);

  expect(await editorLogIn()).toBe(200);
  await accounts('delete', editor.email, '--yes');
  expect(await editorLogIn()).toBe(401);
  expect(await client.ok('GET', '/api/feeds')).toHaveLength(1);

  expect(await accounts('delete', email)).toContain('--yes');
  await accounts('delete', email, '--yes');
  expect(await product.command('accounts', 'disable', email)).toEqual({
    exitCode: 1,
    output: `No account has the email ${email}.\n`,
  });
}, 120_000);
