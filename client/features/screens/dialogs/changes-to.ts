/** Only what differs, so that a form left open does not undo a change made elsewhere. */
export function changesTo<Settings extends object>(
  before: Record<keyof NoInfer<Settings>, unknown>,
  after: Settings,
): Partial<Settings> {
  const changes = Object.entries(after).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key as keyof Settings]),
  );
  return Object.fromEntries(changes) as Partial<Settings>;
}
