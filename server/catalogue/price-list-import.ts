// The server keeps nothing between a preview and its confirmation. The file is sent again, and the
// token shows that it still does what the user was told.
import { Refusal } from '#shared/protocol/refusal.ts';
import type { Catalogue } from '#shared/shop/catalogue.ts';
import { planImport, type Plan } from '#shared/shop/price-list/plan.ts';
import type { ImportOptions, Preview } from '#shared/shop/price-list/preview.ts';
import type { Table } from '#shared/shop/price-list/table.ts';
import { digest, newId } from '../platform/random.ts';

const fingerprint = (...facts: unknown[]): string => digest(JSON.stringify(facts)).slice(0, 22);

/** How the file was understood. An import leaves this as it was. */
const readingOf = (table: Table, { preview }: Plan): string =>
  fingerprint(table, preview.currency.code, preview.errors);

/** Only what the import touches, so that other edits can go on meanwhile. */
function effectOf({ preview }: Plan): string {
  const changes = preview.changed.map(({ id, fields, before, after }) => [
    [id, after.unit],
    fields.map((field) => [field, before[field], after[field]]),
  ]);
  return fingerprint(preview.added, changes, preview.removesMissing && preview.missing);
}

const tokenOf = (table: Table, plan: Plan): string => `${readingOf(table, plan)}.${effectOf(plan)}`;

export function previewImport(catalogue: Catalogue, table: Table, options: ImportOptions): Preview {
  const plan = planImport(catalogue, table, options, newId);
  return { token: tokenOf(table, plan), ...plan.preview };
}

export function applyImport(
  catalogue: Catalogue,
  table: Table,
  { token, ...options }: ImportOptions & { token: string },
): Catalogue {
  const plan = planImport(catalogue, table, options, newId);
  const isDoneAlready = plan.result === catalogue && token.startsWith(readingOf(table, plan));
  if (!isDoneAlready && token !== tokenOf(table, plan)) throw new Refusal('preview-outdated');
  return plan.result;
}
