export const itemCalled = (title, id = title.toLowerCase()) => ({
  id,
  title,
  type: 'announcement' as const,
});

/** A batch that shows each of `shown` in turn, for `eachMs`. */
export function batchOf(start, shown, eachMs = 10_000) {
  const items = [...new Set<ReturnType<typeof itemCalled>>(shown)];
  return {
    id: `batch-${start}`,
    start,
    ms: shown.length * eachMs,
    items,
    plays: shown.map((item, turn) => [items.indexOf(item), turn * eachMs, eachMs, 1]),
  };
}

/** A batch in which the player ran, and showed nothing. */
export const idleBatch = (start, ms) => ({ ...batchOf(start, []), ms });
