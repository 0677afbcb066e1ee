import express, { type Express, type RequestHandler, type Router } from 'express';
import { Refusal } from '#shared/core/refusal.ts';
import type { Config } from '../runtime/config.ts';
import type { Disk } from '../runtime/disk.ts';
import type { Log } from '../runtime/log.ts';
import type { Metrics } from '../runtime/metrics.ts';
import { refuseWhenFull } from './full-disk.ts';
import { answerErrors } from './http-errors.ts';
import { createPages } from './pages.ts';
import { logRequests, mountedAt } from './request-log.ts';
import { securityHeaders } from './security-headers.ts';

export interface WebDependencies {
  config: Config;
  log: Log;
  disk: Disk;
  metrics: Metrics;
  clientDir: string;
  api: Router;
  media: Router;
  isHealthy: () => Promise<boolean>;
}

const notFound: RequestHandler = (_request, _response, next) => next(new Refusal('not-found'));

/** Everything that is answered over HTTP, in the order in which it is tried. */
export function createWeb(dependencies: WebDependencies): Express {
  const { config, log, metrics, clientDir, api, media, isHealthy } = dependencies;
  const web = express();
  web.set('trust proxy', config.TRUST_PROXY);
  web.use(logRequests(log, metrics.countRequest));
  web.use(securityHeaders(config.PUBLIC_URL));

  web.get('/healthz', async (_request, response) => {
    if (!(await isHealthy())) throw new Refusal('unavailable');
    response.set('Cache-Control', 'no-store').json({ status: 'ok' });
  });
  web.use('/api', mountedAt('/api'), refuseWhenFull(dependencies.disk), api, notFound);
  web.use('/media', mountedAt('/media'), media, notFound);
  web.use('/assets', mountedAt('/assets'));
  web.use(createPages(clientDir), notFound);
  web.use(answerErrors(log));
  return web;
}
