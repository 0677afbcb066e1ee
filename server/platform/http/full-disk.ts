import type { RequestHandler } from 'express';
import type { Disk } from '../runtime/disk.ts';

const STORES_NOTHING_NEW = ['GET', 'HEAD', 'OPTIONS', 'DELETE'];

/** Getting in, and shutting others out, are tiny writes that must not wait for the operator. */
const ACCESS = /^\/(auth\/(login|logout|reset.*)|account\/password|screens\/[^/]+\/link)$/;

/** So is this, and without it a shop would go on selling what it does not have. */
const SOLD_OUT = /\/products\/[^/]+\/sold-out$/;

/** Customers who have ordered are still to be served. */
const ORDER_MOVE = /^\/orders\/[^/]+$/;

/** Goes by method, so that a new route is covered from the start. */
export function refuseWhenFull(disk: Disk): RequestHandler {
  return ({ method, path }, _response, next) => {
    const isUrgent = [ACCESS, SOLD_OUT, ORDER_MOVE].some((pattern) => pattern.test(path));
    if (!STORES_NOTHING_NEW.includes(method) && !isUrgent) disk.requireRoom();
    next();
  };
}
