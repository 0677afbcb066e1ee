import assert from 'node:assert/strict';
import { errorReply } from '#shared/core/replies.ts';

/** The route table of each server that runs in this process, by its address. */
export const routeTables = new Map();

function findRoute(routes, method, path) {
  return routes.find(
    (route) =>
      route.method === method.toLowerCase() &&
      new RegExp(`^/api${route.path.replace(/:\w+/g, '[^/?]+')}/?(\\?|$)`, 'i').test(path),
  );
}

/** Throws unless a reply is as its route declares: that status, those fields and no others. */
export function checkReply(routes, method, path, { status, headers, body }) {
  const route = findRoute(routes, method, path);
  if (!route) return;

  const schema = status >= 400 ? errorReply : route.reply;
  // Fetch follows a redirect, so what came back is some other page.
  if (schema === 'redirect') return;

  const request = `${method} ${path}`;
  if (status < 400) assert.equal(status, route.status, `${request} has an undeclared status`);
  if (schema === 'headers' || method === 'HEAD') return;
  if (schema === 'csv' || schema === 'zip') {
    assert.match(
      headers.get('content-type'),
      schema === 'csv' ? /^text\/csv/ : /^application\/zip/,
    );
    return;
  }
  const { data, error } = schema.safeParse(body);
  assert.ok(!error, `${request} does not fit its schema: ${error?.message}`);
  // Parsing drops fields that are not declared, and fills in defaults that were not sent.
  assert.deepEqual(data, body);
}
