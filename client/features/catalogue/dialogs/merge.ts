// How an open form takes in a colleague's change from `old` to `fresh`, and keeps what was typed.

/** Texts by their names. One that is absent is blank. */
export type Texts = Record<string, string | undefined>;

export const follower =
  <Fields>(draft: Fields, old: Fields, fresh: Fields) =>
  <Field extends keyof Fields>(field: Field): Fields[Field] =>
    (draft[field] === old[field] ? fresh : draft)[field];

export const retyped = (old: Texts, texts: Texts): Texts =>
  Object.fromEntries(Object.entries(texts).filter(([name, text]) => text !== (old[name] ?? '')));

/** Keeps what each of two people added, and drops what either removed. */
export function merged<Name extends string>(
  old: Name[],
  mine: Name[],
  theirs: Name[],
  keyOf: (name: Name) => string = String,
): Name[] {
  const has = (names: Name[], name: Name): boolean => names.map(keyOf).includes(keyOf(name));
  const kept = mine.filter((each) => !has(old, each) || has(theirs, each));
  return [...kept, ...theirs.filter((each) => !has([...old, ...mine], each))];
}

/** The same, in the order of whoever rearranged them. */
export function mergedInOrder(old: string[], mine: string[], theirs: string[]): string[] {
  const isRearranged =
    mine.filter((id) => old.includes(id)).join() !== old.filter((id) => mine.includes(id)).join();
  return isRearranged || old.join() === theirs.join()
    ? merged(old, mine, theirs)
    : merged(old, theirs, mine);
}
