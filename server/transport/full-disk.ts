import type { RequestHandler } from 'express';
import type { Disk } from '../platform/disk.ts';

const STORES_NOTHING_NEW = ['GET', 'HEAD', 'OPTIONS', 'DELETE'];

/** Getting in, and shutting others out, are tiny writes that must not wait for the operator. */
const ACCESS = /^\/(auth\/(login|logout|reset.*)|account\/password|screens\/[^/]+\/link)$/;

/** Goes by method, so that a new route is covered from the start. */
export function refuseWhenFull(disk: Disk): RequestHandler {
  return ({ method, path }, _response, next) => {
    if (!STORES_NOTHING_NEW.includes(method) && !ACCESS.test(path)) disk.requireRoom();
    next();
  };
}
