import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll } from '@jest/globals';
import { cleanup, render } from '@testing-library/react/pure';
import { createBrowserRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { ROUTES } from '#client/app/routes.ts';
import { createSessionStore } from '#client/data/session/session-store.ts';
import { SessionContext } from '#client/data/session/session.ts';
import { addScreen } from '#server/testing/screens.ts';

const { jsdom, inNode } = globalThis;
const tvs = [];
let router;

// jsdom's own `window.stop` misses every other request.
const requests = [];
window.XMLHttpRequest = class extends XMLHttpRequest {
  send(body) {
    requests.push(this);
    super.send(body);
  }
};

// The built page names its files of messages.
document.head.innerHTML = readFileSync('dist/client/index.html', 'utf8')
  .match(/<meta name="words-.*?>/g)
  .join('');

function closePage() {
  cleanup();
  router?.dispose();
  // A late reply would bring its session's cookie to the next test.
  for (const request of requests.splice(0)) request.abort();
}

afterEach(() => {
  closePage();
  for (const tv of tvs.splice(0)) tv.switchOff();
  jsdom.cookieJar.removeAllCookiesSync();
  localStorage.clear();
  sessionStorage.clear();
});

/** The built server, for the enclosing file or `describe`, and the app's pages talking to it. */
export function sharedProduct(settings = {}, { hasMail = false } = {}) {
  const product = {
    /** Shows the app at a path, as after a fresh load. */
    open(path) {
      closePage();
      jsdom.reconfigure({ url: product.url });
      // `reconfigure` leaves both the origin that jsdom sends and the base of relative addresses.
      window._origin = product.url;
      history.replaceState(null, '', product.url + path);
      const session = createSessionStore();
      void session.getState().refresh();
      router = createBrowserRouter(ROUTES);
      render(
        <SessionContext value={session}>
          <RouterProvider router={router} />
        </SessionContext>,
      );
    },
    signUp: () => inNode.signUp(product.url),
    /** A new business, whose session the page has too. */
    async signIn() {
      const owner = await product.signUp();
      jsdom.cookieJar.setCookieSync(owner.cookie, product.url);
      return owner;
    },
    /** Adds a screen to the business, and switches it on. */
    async addTv(owner, settings, fields?) {
      const { token } = await addScreen(owner, settings);
      const tv = await inNode.connectTv(product.url, token, fields);
      tvs.push(tv);
      return tv;
    },
    showCode: () => inNode.showCode(product.url),
  };

  beforeAll(async () => {
    const mail = hasMail ? await inNode.startMailServer() : undefined;
    const MONGODB_URI = `${process.env.TEST_MONGODB_HOST}/test-${randomUUID()}?directConnection=true&authSource=local`;
    const started = await inNode.startProduct({ MONGODB_URI, ...mail?.settings, ...settings });
    Object.assign(product, started, { mail });
  });
  afterAll(async () => {
    await product.dispose();
    await product.mail?.close();
  });
  return product;
}
