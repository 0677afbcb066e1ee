/** Far more than a person makes. It keeps a program from filling the record. */
const MOST_KEPT = 500;

/**
 * An update that sets `changes`. If that alters any of `fields`, the same write adds their old
 * values to the record's `list`, with the time `until` which they held. Mongoose takes it only with
 * `updatePipeline`, and does not cast it.
 */
export function setKeepingFormer(changes: object, list: string, fields: string[]): object[] {
  const values = Object.fromEntries(
    Object.entries(changes)
      .filter(([, value]) => value !== undefined)
      .map(([field, value]: [string, unknown]) => [field, { $literal: value }]),
  );
  const isAltered = {
    $or: fields.map((field) => ({ $ne: [`$${field}`, values[field] ?? `$${field}`] })),
  };
  const former = Object.fromEntries(fields.map((field) => [field, `$${field}`]));
  const longer = {
    $concatArrays: [{ $ifNull: [`$${list}`, []] }, [{ ...former, until: Date.now() }]],
  };
  const kept = { $cond: [isAltered, { $slice: [longer, -MOST_KEPT] }, `$${list}`] };
  return [{ $set: { ...values, [list]: kept } }];
}
