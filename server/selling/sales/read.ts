import { covers } from '#shared/reports/plays/period.ts';
import { findStalePages, idOf, ordersOn, type Page, type SalesCollections } from './model.ts';
import type { Scope } from './scope.ts';
import { summarise, type Summary } from './summary.ts';

export interface DatedSummary extends Summary {
  day: string;
}

const oldestFirst = (one: Page, other: Page): number =>
  Number(one.day > other.day) - Number(one.day < other.day) || one.page - other.page;

/** Oldest first. A stale page is worked out from its orders, so no report waits for a refresh. */
export async function* readSummaries(
  collections: SalesCollections,
  scope: Scope,
): AsyncGenerator<DatedSummary> {
  const { businessId, shopId, from, to } = scope;
  const filter = { businessId, ...(shopId && { shopId }), day: { $gte: from, $lte: to } };
  // In this order: an order that is found marked had its summary written before that.
  const stale = await findStalePages(collections, filter);
  const stored = await collections.summaries.find(filter).toArray();

  const pages = new Map<string, Page & { summary?: Summary }>(
    [...stored, ...stale].map((page) => [idOf(page), page]),
  );
  for (const page of [...pages.values()].sort(oldestFirst)) {
    if (!covers(scope, page.shopId, page.day)) continue;
    const summary = page.summary ?? summarise(await ordersOn(collections, page).toArray());
    yield { day: page.day, ...summary };
  }
}
