import { join } from 'node:path';
import compression from 'compression';
import { Router, static as serveStatic } from 'express';
import servePrecompressed from 'express-static-gzip';
import { builtPageAt, PAGE_FILES, RESCUE_FILE, WEB_FRAME_FILE } from '#shared/protocol/pages.ts';

// On plain http there is no service worker, and only a fresh copy of the page opens offline. A
// running display renews its copy, and reloads when the build has changed.
const OFFLINE_START = { 'Cache-Control': `private, max-age=${30 * 24 * 60 * 60}` };
const PAIRED = { ...OFFLINE_START, 'X-Robots-Tag': 'noindex' };

const PAGE_HEADERS: Record<keyof typeof PAGE_FILES, Record<string, string>> = {
  app: { 'Cache-Control': 'no-cache' },
  phone: { 'Cache-Control': 'no-cache', 'X-Robots-Tag': 'noindex' },
  display: OFFLINE_START,
  screen: PAIRED,
  kiosk: PAIRED,
  pickup: PAIRED,
  privateFeed: {
    'Cache-Control': 'no-store, no-cache, must-revalidate',
    Pragma: 'no-cache',
    Expires: '0',
    'X-Robots-Tag': 'noindex, nofollow, noarchive',
  },
};

// A page's policy reaches only its own frames. So this one alone lets other sites in, and the app
// and the player keep theirs whatever a feed holds.
const WEB_FRAME = {
  ...OFFLINE_START,
  'Content-Security-Policy': [
    "default-src 'none'",
    'object-src http: https:',
    'frame-src http: https:',
    "frame-ancestors 'self'",
  ].join('; '),
};

// A business name may have a dot in it, but a file at the top level is never a page.
const TOP_LEVEL_FILE = /^\/[^/]+\.\w+$/;

/** Serves the built client. */
export function createPages(clientDir: string): Router {
  const router = Router();

  // Names here change with their content. One that an upgrade removed is a 404, never a page.
  router.use(
    '/assets',
    servePrecompressed(join(clientDir, 'assets'), {
      enableBrotli: true,
      orderPreference: ['br'],
      index: false,
      serveStatic: { immutable: true, maxAge: '1y', fallthrough: false },
    }),
  );

  router.use(compression());
  router.get(`/${RESCUE_FILE}`, (_request, response) => {
    response.sendFile(RESCUE_FILE, { root: clientDir, headers: OFFLINE_START });
  });
  router.get(`/${WEB_FRAME_FILE}`, (_request, response) => {
    response.sendFile(WEB_FRAME_FILE, { root: clientDir, headers: WEB_FRAME });
  });
  router.use(serveStatic(clientDir, { index: false, redirect: false }));

  router.use((request, response, next) => {
    const isRead = request.method === 'GET' || request.method === 'HEAD';
    if (!isRead || TOP_LEVEL_FILE.test(request.path)) return next();
    const kind = builtPageAt(request.path);
    response.sendFile(PAGE_FILES[kind], { root: clientDir, headers: PAGE_HEADERS[kind] });
  });
  return router;
}
