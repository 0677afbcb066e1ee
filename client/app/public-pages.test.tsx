import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { screen, waitFor } from '@testing-library/react/pure';
import { sharedProduct } from '#client/testing/app.tsx';
import {
  expectAlert,
  expectPath,
  expectText,
  field,
  fill,
  find,
  follow,
  press,
  textsOf,
} from '#client/testing/user.ts';
import { newAccount } from '#server/testing/client.ts';

async function signUpAs({ businessName, email, password, confirmation = password }) {
  await fill({
    'Business name': businessName,
    'Work email': email,
    Password: password,
    'Confirm password': confirmation,
  });
  await press('Request access');
}

async function signInAs({ email, password }) {
  await fill({ Email: email, Password: password });
  await press('Sign in');
}

describe('a service with mail and open sign-up', () => {
  const product = sharedProduct({}, { hasMail: true });

  test('sign-up explains each mistake, and then takes the account', async () => {
    const [owner, account] = [await product.signUp(), newAccount()];
    product.open('/signup');
    for (const [mistake, message] of [
      [{ businessName: ' ' }, /Please complete all required fields\./],
      [{ confirmation: 'other' }, /Passwords do not match\./],
      [{ password: 'short' }, /Passwords must be at least 6 characters long\./],
      [{ email: 'nobody' }, /Please enter a valid email address\./],
      [{ email: owner.email }, /This email is already connected to a managed account\./],
      [{ businessName: owner.businessName }, /That business name is already taken\./],
    ] as const) {
      await signUpAs({ ...account, ...mistake });
      await expectAlert(message);
    }
    await signUpAs(account);
    await find('heading', account.businessName);
  });

  test('each refusal of a sign-in has its message', async () => {
    const owner = await product.signUp();
    const guess = { email: owner.email, password: 'a guess' };
    product.open('/login');
    await signInAs({ email: 'nobody', password: 'x' });
    await expectAlert('Please enter a valid email address.');
    await signInAs(guess);
    await expectAlert(
      'We couldn’t verify those credentials. Please check your email and password.',
    );

    await product.command('accounts', 'disable', owner.email);
    await signInAs(owner);
    await expectAlert('This account has been disabled. Contact support for assistance.');

    for (let n = 0; n < 10; n += 1) await owner.request('POST', '/api/auth/login', guess);
    await signInAs(guess);
    await expectAlert(
      'Too many attempts. Please wait a moment and try again. You can try again in 15 minutes.',
    );

    await follow('Request onboarding');
    await signUpAs({ ...owner, businessName: 'A second try' });
    await expectAlert('This account has been disabled. Contact our support team for assistance.');
  });

  test('a password is hidden until its button is pressed', async () => {
    product.open('/login');
    expect(await field('Password')).toHaveAttribute('type', 'password');
    await press('Show password');
    expect(await field('Password')).toHaveAttribute('type', 'text');
  });

  test('a reset link needs an address, and a mail server that is up', async () => {
    const owner = await product.signUp();
    product.open('/login');
    await press('Forgot password?');
    await expectAlert('Enter your email so we can send a reset link.');

    await fill({ Email: owner.email });
    product.mail.isDown = true;
    await press('Forgot password?');
    await expectAlert('We couldn’t send the reset link. Please try again.').finally(
      () => (product.mail.isDown = false),
    );
  });

  test('the home page presents the four programs and the claims', async () => {
    product.open('/');
    for (const name of ['Retail', 'Hospitality', 'Healthcare', 'Corporate sites']) {
      expect(textsOf('heading', await find('article', new RegExp(name)))).toHaveLength(1);
    }
    const items = textsOf('listitem');
    for (const claim of ['6 weeks to launch', '18–32% revenue lift', '2.4x engagement']) {
      expect(items).toContainEqual(expect.stringContaining(claim));
    }
  });

  test('the home page leads a signed-in owner to the dashboard', async () => {
    const owner = await product.signIn();
    product.open('/');
    expect(await find('link', 'Your dashboard')).toHaveAttribute('href', `/client/${owner.key}`);
    expect(screen.queryByRole('link', { name: /Sign in|Sign up|Get started/ })).toBeNull();
  });

  test.each([
    ['Try the kiosk demo', '/selfservekiosks/demo'],
    ['View the dashboard', '/selfservekiosks/dashboard'],
  ])('on the kiosk page, “%s” leads to %s', async (name, path) => {
    product.open('/selfservekiosks');
    await follow(name);
    await expectPath(path);
  });

  test('a connection check that the rate limit refuses is not called a failure', async () => {
    const owner = await product.signUp();
    for (let n = 0; n < 10; n += 1) await owner.request('POST', '/api/connection-test/database');
    product.open('/test-firebase');
    await expectText(await find('status', 'Database'), /^Not runToo many attempts/);
  });
});

describe('a service with its own name, no mail, no Google and closed sign-up', () => {
  const product = sharedProduct({
    SERVICE_NAME: 'Shopglass',
    CONTACT_PHONE: '+44 20 7946 0000',
    CONTACT_EMAIL: 'sales@shopglass.example',
    SIGN_UP: 'closed',
  });

  test('the home page follows the operator’s settings', async () => {
    product.open('/');
    expect(await find('link', /^Call \+44/)).toHaveAttribute('href', 'tel:+442079460000');
    expect((await find('link', /^Email/)).href).toMatch(/^mailto:sales@shopglass\.example/);
    await waitFor(() => expect(document.title).toBe('Digital signage · Shopglass'));
    await find('link', 'Sign in');
    expect(document.querySelector('a[href="/signup"]')).toBeNull();
  });

  test('the forms say what is missing, and a reset link waits with the operator', async () => {
    await product.command('accounts', 'create', 'pat@example.com', 'Made by hand');
    product.open('/signup');
    await expectText(await find('status'), 'not taking new accounts');
    await waitFor(() => expect(document.title).toContain('Shopglass'));

    await follow('Go to sign in');
    await press('Sign in with Google (not set up)');
    await expectAlert(/Google sign-in is not set up/);
    await fill({ Email: 'pat@example.com' });
    await press('Forgot password?');
    await expectText(await find('status'), 'with the operator: please ask them');

    const outbox = join(product.dataDir, 'outbox');
    const { pathname, search, hash } = await waitFor(async () => {
      const [name] = await readdir(outbox);
      return new URL((await readFile(join(outbox, name), 'utf8')).match(/http\S+/)[0]);
    });
    product.open(pathname + search + hash);
    await fill({ 'New password': 'battery staple', 'Confirm new password': 'battery staple' });
    await press('Save and sign in');
    await find('heading', 'Made by hand');
  });
});
