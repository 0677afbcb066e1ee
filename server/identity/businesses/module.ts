import type { Module, Platform } from '#server/platform/modules/module.ts';
import { jsonPart } from '#server/platform/services/download.ts';
import { msg } from '#shared/core/message.ts';
import { createBusinesses, type Businesses } from './service.ts';

export function businessesModule(dependencies: Platform): Module<{ businesses: Businesses }> {
  const businesses = createBusinesses(dependencies);
  return {
    services: { businesses },
    collections: { businesses: 'erased', memberships: 'erased', closures: 'expires' },
    // Closing a business deletes these at once.
    eraseBusiness: null,
    mediaInUse: null,
    downloads: [
      jsonPart(
        'business.json',
        msg('Your business’s name, time zone and language.'),
        async (businessId) => {
          const { businessName, timeZone, language } = (await businesses.find(businessId)) ?? {};
          return { businessName, timeZone, language };
        },
      ),
    ],
    chores: [{ name: 'erase closed businesses', everyMs: 60_000, run: businesses.eraseClosed }],
  };
}
