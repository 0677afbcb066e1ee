/** Only what differs, so that a form left open does not undo a change made elsewhere. */
export function changesTo<Key extends string>(
  before: Record<NoInfer<Key>, unknown>,
  after: Partial<Record<Key, unknown>>,
): object {
  return Object.fromEntries(
    Object.entries(after).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key as Key]),
    ),
  );
}
