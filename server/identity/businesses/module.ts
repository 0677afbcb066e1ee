import type { Module, Platform } from '#server/platform/modules/module.ts';
import { createBusinesses, type Businesses } from './service.ts';

export function businessesModule(dependencies: Platform): Module<{ businesses: Businesses }> {
  const businesses = createBusinesses(dependencies);
  return {
    services: { businesses },
    collections: { businesses: 'erased', memberships: 'erased', closures: 'expires' },
    // Closing a business deletes these at once.
    eraseBusiness: null,
    mediaInUse: null,
    chores: [{ name: 'erase closed businesses', everyMs: 60_000, run: businesses.eraseClosed }],
  };
}
