import type { IncomingMessage } from 'node:http';
import express, { type Express, type RequestHandler, type Router } from 'express';
import helmet from 'helmet';
import { Refusal } from '#shared/core/refusal.ts';
import type { Config } from '../runtime/config.ts';
import type { Disk } from '../runtime/disk.ts';
import type { Log } from '../runtime/log.ts';
import type { Metrics } from '../runtime/metrics.ts';
import { ARRIVAL_PATH, describeArrival } from './arrival.ts';
import { answerErrors } from './http-errors.ts';
import { createPages } from './pages.ts';
import { logRequests, mountedAt } from './request-log.ts';

export interface WebDependencies {
  config: Config;
  log: Log;
  disk: Disk;
  metrics: Metrics;
  clientDir: string;
  isDemo?: boolean;
  api: Router;
  media: Router;
  isHealthy: () => Promise<boolean>;
}

const notFound: RequestHandler = (_request, _response, next) => next(new Refusal('not-found'));

const STORES_NOTHING_NEW = ['GET', 'HEAD', 'OPTIONS', 'DELETE'];

/** Getting in, and shutting others out, are tiny writes that must not wait for the operator. */
const ACCESS = /^\/(auth\/(login|logout|reset.*)|account\/password|screens\/[^/]+\/link)$/;

/** So is this, and without it a shop would go on selling what it does not have. */
const SOLD_OUT = /\/(products|choices)\/[^/]+\/sold-out$/;

/** Customers who have ordered are still to be served. */
const ORDER_MOVE = /^\/orders\/[^/]+(\/lines\/[^/]+|\/(kiosk-ticket|tickets))?$/;
const OWN_ORDER = /^\/ordering\/[^/]+\/(status|cancel)$/;

/** Goes by method, so that a new route is covered from the start. */
function refuseWhenFull(disk: Disk): RequestHandler {
  return ({ method, path }, _response, next) => {
    const isUrgent = [ACCESS, SOLD_OUT, ORDER_MOVE, OWN_ORDER].some((pattern) =>
      pattern.test(path),
    );
    if (!STORES_NOTHING_NEW.includes(method) && !isUrgent) disk.requireRoom();
    next();
  };
}

// Older engines do not take 'self' to cover WebSockets.
function ownSockets({ headers: { host = '' } }: IncomingMessage): string {
  return /^[\w.-]+(:\d+)?$/.test(host) ? `ws://${host} wss://${host}` : '';
}

/** The site shows these two in frames. If a screen's page could be framed, a web page item could open it. */
const FRAMED_PAGES = /^\/selfservekiosks\/(demo|dashboard)$/;
/** Only with `--demo`, whose wall is a page with a screen in each frame. */
const DEMO_PANEL = /^\/screen\?panel=\d$/;

/** Helmet's headers, except those that break a page or fill its console on plain http. */
function securityHeaders(publicUrl: string | undefined, isDemo = false): RequestHandler {
  const mayBeFramed = (url: string): boolean =>
    FRAMED_PAGES.test(url) || (isDemo && DEMO_PANEL.test(url));
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        // Stored subtitles are read from a blob.
        connectSrc: ["'self'", 'blob:', ownSockets],
        imgSrc: ["'self'", 'blob:', 'data:'],
        mediaSrc: ["'self'", 'blob:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: [({ url = '' }) => (mayBeFramed(url) ? "'self'" : "'none'")],
      },
    },
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    // Under the default, browsers send "Origin: null" even to their own site.
    referrerPolicy: { policy: 'same-origin' },
    strictTransportSecurity: publicUrl?.startsWith('https:') ? { includeSubDomains: false } : false,
  });
}

/** Everything that is answered over HTTP, in the order in which it is tried. */
export function createWeb(dependencies: WebDependencies): Express {
  const { config, log, metrics, clientDir, api, media, isHealthy } = dependencies;
  const web = express();
  web.set('trust proxy', config.TRUST_PROXY);
  web.use(logRequests(log, metrics.countRequest));
  web.use(securityHeaders(config.PUBLIC_URL, dependencies.isDemo));

  web.get('/healthz', async (_request, response) => {
    if (!(await isHealthy())) throw new Refusal('unavailable');
    response.set('Cache-Control', 'no-store').json({ status: 'ok' });
  });
  web.all(ARRIVAL_PATH, describeArrival(config.TRUST_PROXY));
  web.use('/api', mountedAt('/api'), refuseWhenFull(dependencies.disk), api, notFound);
  web.use('/media', mountedAt('/media'), media, notFound);
  web.use('/assets', mountedAt('/assets'));
  web.use(createPages(clientDir), notFound);
  web.use(answerErrors(log));
  return web;
}
