/** Sorts the records of one query for many businesses. One that has none is absent. */
export function byBusiness<Stored extends { businessId: string }, View>(
  records: Stored[],
  toView: (record: Stored) => View,
): Map<string, View[]> {
  const groups = new Map<string, View[]>();
  for (const record of records) {
    const group = groups.get(record.businessId) ?? [];
    group.push(toView(record));
    groups.set(record.businessId, group);
  }
  return groups;
}
