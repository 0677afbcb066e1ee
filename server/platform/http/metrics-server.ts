import type { Server } from 'node:http';
import express from 'express';
import { collectDefaultMetrics, type Registry } from 'prom-client';
import { serveWith } from './http-server.ts';

export const METRICS_PATH = '/metrics';

/** Takes a server of their own, so that no proxy in front of the product can pass them on. */
export function serveMetrics(server: Server, registry: Registry): void {
  collectDefaultMetrics({ register: registry });
  const web = express().get(METRICS_PATH, async (_request, response) => {
    response.set('Content-Type', registry.contentType).end(await registry.metrics());
  });
  serveWith(server, web);
}
