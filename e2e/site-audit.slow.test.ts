import { gzipSync } from 'node:zlib';
import { pageAt } from '#shared/protocol/pages.ts';
import { findAxeFaults } from './support/axe.ts';
import { findKeyboardFaults } from './support/keyboard.ts';
import { collectErrors, expectUsable } from './support/page-checks.ts';
import { addAnnouncements, countdown, holdBack } from './support/player.ts';
import { expect, signIn, test } from './support/test.ts';

const HOME_SCRIPT_BUDGET_BYTES = 150_000;
const PHONE = { width: 390, height: 844 };

const heading = (name?) => (page) => page.getByRole('heading', { level: 1, name });
const text = (words) => (page) => page.getByText(words).first();

/** `:business` is a business with `items` in its feed. `ready` finds what shows last. */
const ROUTES = [
  { path: '/', title: 'Digital signage', ready: countdown },
  { path: '/login', title: 'Sign in' },
  { path: '/signup', title: 'Request' },
  { path: '/reset-password', title: 'password' },
  {
    path: '/client/:business',
    title: 'Corner Shop',
    items: 2,
    isGuarded: true,
    ready: text('No screens are paired yet'),
  },
  { path: '/content', title: 'Content', items: 2, isGuarded: true, ready: text('2 of 10') },
  { path: '/schedule', title: 'Schedule', items: 2, isGuarded: true, ready: text('take turns') },
  {
    path: '/content/library',
    title: 'Library',
    items: 2,
    isGuarded: true,
    ready: text('plain.jpg'),
  },
  { path: '/insights', title: 'Insights', isGuarded: true, ready: text('No plays to report') },
  { path: '/screens', title: 'Screens', isGuarded: true, ready: text('Pair your first screen') },
  {
    path: '/screens/phone-orders',
    title: 'Phone orders',
    isGuarded: true,
    ready: text('Scan the code'),
  },
  { path: '/content/messages', title: 'Messages', isGuarded: true, ready: text('Running now') },
  { path: '/layouts', title: 'Layouts', isGuarded: true, ready: text('Show several things') },
  { path: '/layouts/new', title: 'Layouts', isGuarded: true, ready: text('Drag a divider') },
  { path: '/walls', title: 'Walls', isGuarded: true, ready: text('Several TVs, one picture') },
  { path: '/walls/new', title: 'Set up a wall', isGuarded: true, ready: text('This wall needs 2') },
  { path: '/catalogue/offers', title: 'Catalogue', isGuarded: true, ready: text('No products') },
  { path: '/counter/coming-up', title: 'Counter', isGuarded: true, ready: text('No pre-orders') },
  { path: '/counter/calls', title: 'Calls', isGuarded: true, ready: text('No screen is showing') },
  { path: '/catalogue/choices', title: 'Catalogue', isGuarded: true, ready: text('No choices') },
  { path: '/settings', title: 'Settings', isGuarded: true },
  { path: '/screen', title: 'Pair this screen', ready: text('Or scan this') },
  { path: '/display/:business', title: 'Display', items: 2, ready: countdown },
  { path: '/:business/feed', title: 'Private feed', items: 2, ready: countdown },
  { path: '/display/:business', title: 'Display', items: 0, ready: text('No Content Available') },
  { path: '/display/nobody', title: 'Display', ready: text('Error Loading Display') },
  { path: '/nobody/feed', title: 'Private feed', ready: text('Feed Not Available') },
  { path: '/selfservekiosks', title: 'Self-serve kiosks' },
  { path: '/selfservekiosks/demo', title: 'Kiosk demo' },
  { path: '/selfservekiosks/dashboard', title: 'Kiosk dashboard' },
  { path: '/test-feed-player', title: 'Player test', ready: countdown },
  { path: '/test-feed-display', title: 'Sample display', ready: countdown },
  {
    path: '/test-firebase',
    title: 'Connection test',
    ready: (page) => page.getByText('Passed').nth(2),
  },
  { path: '/no/such/page', title: 'Page not found' },
];

function collectHosts(page) {
  const hosts = new Set();
  page.on('request', (request) => hosts.add(new URL(request.url()).host));
  page.on('websocket', (socket) => hosts.add(new URL(socket.url()).host));
  return hosts;
}

function collectAssets(page, types) {
  const responses = [];
  page.on('response', (response) => {
    if (types.includes(response.request().resourceType())) responses.push(response);
  });
  return responses;
}

function loadFavicon() {
  const icon = new Image();
  icon.src = document.querySelector<HTMLLinkElement>('link[rel=icon]').href;
  return icon.decode();
}

for (const { path, title, items, isGuarded, ready = heading() } of ROUTES) {
  const name = items === 0 ? `${path} with an empty feed` : path;

  test(`${name} is accessible, quiet and self-contained`, async ({ page, owner, baseURL }) => {
    await addAnnouncements(owner, ['First', 'Second'].slice(0, items ?? 0));
    if (isGuarded) await signIn(page.context(), owner, baseURL);
    const errors = await collectErrors(page);
    const hosts = collectHosts(page);
    // Axe would otherwise measure contrast halfway through a fade.
    await page.emulateMedia({ reducedMotion: 'reduce' });

    await page.goto(path.replace(':business', owner.key));
    await expect(ready(page)).toBeVisible();
    await expect(page).toHaveTitle(new RegExp(title));
    // A screen shows nothing of ours, and its empty icon keeps the browser from asking for one.
    if (pageAt(path).kind === 'app') await page.evaluate(loadFavicon);
    else await expect(page.locator('link[rel=icon]')).toHaveAttribute('href', 'data:,');
    await expectUsable(page);
    expect(await findKeyboardFaults(page)).toEqual([]);

    await page.setViewportSize(PHONE);
    await expectUsable(page);

    expect(errors).toEqual([]);
    // A blob's address has no host.
    expect([...hosts].filter(Boolean)).toEqual([new URL(baseURL).host]);
  });
}

test('a picture of the kiosk that loads late leaves the focus where it is', async ({ page }) => {
  const release = await holdBack(page, '/selfservekiosks/demo');
  await page.goto('/selfservekiosks', { waitUntil: 'commit' });
  const link = page.getByRole('link', { name: 'Try the kiosk demo' });
  await link.focus();
  release();
  const kiosk = page.frameLocator('[title="The kiosk"]');
  await kiosk.getByText('Step 1 of').waitFor();
  await kiosk.locator('body').evaluate(() => new Promise((done) => setTimeout(done)));
  await expect(link).toBeFocused();
});

test('the keyboard audit notices a skipped control and a hidden focus', async ({ page }) => {
  await page.setContent(
    '<button>Fine</button><button tabindex="-1">A</button><button style="outline:0">B</button>',
  );
  expect(await findKeyboardFaults(page)).toEqual([
    expect.stringMatching(/^unreached: .*>A</),
    expect.stringMatching(/^focus not shown: .*>B</),
  ]);
});

test('the axe audit notices a nameless button and a frame that it cannot read', async ({
  page,
}) => {
  await page.setContent('<button></button><iframe title="Menu" srcdoc="<p>Soup"></iframe>');
  expect(await findAxeFaults(page)).toEqual(
    expect.arrayContaining([
      ['button-name', ['<button></button>']],
      ['frame-tested', [expect.stringContaining('Menu')]],
    ]),
  );
});

test('the home page keeps to its script budget, and arrives compressed', async ({ page }) => {
  const scripts = collectAssets(page, ['script']);
  const files = collectAssets(page, ['script', 'stylesheet', 'image']);
  await page.goto('/');
  await expect(countdown(page)).toBeVisible();

  const bodies = await Promise.all(scripts.map((script) => script.body()));
  const gzippedBytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(gzippedBytes).toBeGreaterThan(0);
  expect(gzippedBytes).toBeLessThanOrEqual(HOME_SCRIPT_BUDGET_BYTES);

  for (const file of files) {
    // The server sends a file of under a kilobyte as it is.
    if ((await file.body()).length < 1024) continue;
    expect(file.headers()['content-encoding'], file.url()).toMatch(/^(gzip|br)$/);
  }
});

test('a route’s code is fetched when it is first visited', async ({ page }) => {
  const scripts = collectAssets(page, ['script']);
  const pagesFetched = () => scripts.flatMap((each) => /[\w-]+-page(?=-)/.exec(each.url()) ?? []);
  await page.goto('/');
  await expect(countdown(page)).toBeVisible();
  expect(pagesFetched()).toContain('home-page');
  expect(pagesFetched()).not.toContain('sign-in-page');

  await page.getByRole('link', { name: 'Sign in' }).click();
  await expect(page).toHaveTitle(/Sign in/);
  expect(pagesFetched()).toContain('sign-in-page');
});

test('a route whose code fails to load shows the error page, and recovers', async ({ page }) => {
  await page.goto('/');
  await page.route('**/assets/sign-in-page-*.js', (route) => route.fulfill({ status: 404 }));
  await page.getByRole('link', { name: 'Sign in' }).click();
  await expect(heading('Something went wrong')(page)).toBeVisible();
  await expectUsable(page);

  await page.unrouteAll();
  await page.getByRole('button', { name: 'Reload the page' }).click();
  await expect(page).toHaveTitle(/Sign in/);
});
