import type { ComponentType } from 'react';
import type { RouteObject } from 'react-router';

/** A route whose code is fetched when it is first visited. */
export function lazyPage(path: string, load: () => Promise<ComponentType>): RouteObject {
  // In this form of `lazy`, a failed download reaches the error boundary.
  return { path, lazy: async () => ({ Component: await load() }) };
}
