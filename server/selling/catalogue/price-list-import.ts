// The server keeps nothing between a preview and its confirmation. The file is sent again, and the
// token shows that it still does what the user was told.
import { digest } from '#server/platform/runtime/random.ts';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import { planImport, type Business, type Plan } from '#shared/catalogue/price-list/plan.ts';
import type { ImportOptions, Preview } from '#shared/catalogue/price-list/preview.ts';
import type { Table } from '#shared/catalogue/price-list/table.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { mapInSteps, type Steps } from '#shared/core/steps.ts';

function* fingerprint(facts: unknown[]): Steps<string> {
  const digests = yield* mapInSteps(facts, (fact) => digest(JSON.stringify(fact)));
  return digest(digests.join()).slice(0, 22);
}

/** How the file was understood. An import leaves this as it was. */
const readingOf = ({ rows, ...columns }: Table, { preview }: Plan): Steps<string> =>
  fingerprint([columns, ...rows, preview.currency.code, preview.errors.map(({ row }) => row)]);

/** Only what the import touches, so that other edits can go on meanwhile. */
function effectOf({ preview }: Plan): Steps<string> {
  const changes = preview.changed.map(({ id, fields, before, after }) => [
    [id, after.unit],
    fields.map((field) => [field, before[field], after[field]]),
  ]);
  return fingerprint([...preview.added, ...changes, preview.removesMissing && preview.missing]);
}

export function* previewImport(
  business: Business,
  table: Table,
  options: ImportOptions,
): Steps<Preview> {
  const plan = yield* planImport(business, table, options);
  return { token: `${yield* readingOf(table, plan)}.${yield* effectOf(plan)}`, ...plan.preview };
}

export function* applyImport(
  business: Business,
  table: Table,
  { token, ...options }: ImportOptions & { token: string },
): Steps<Catalogue> {
  const plan = yield* planImport(business, table, options);
  const [reading, effect] = token.split('.');
  const isDoneAlready = plan.result === business.catalogue;
  const isAsPreviewed =
    reading === (yield* readingOf(table, plan)) &&
    (isDoneAlready || effect === (yield* effectOf(plan)));
  if (!isAsPreviewed) throw new Refusal('preview-outdated');
  return plan.result;
}
