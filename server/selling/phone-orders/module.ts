import type { Module } from '#server/platform/modules/module.ts';

/** Customers' own phones. Their orders are stored with all the others. */
export function phoneOrdersModule(): Module {
  return {
    services: {},
    collections: {},
    eraseBusiness: null,
    mediaInUse: null,
  };
}
