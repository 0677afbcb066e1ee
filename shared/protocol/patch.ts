/** What turns one JSON value into another. A field whose patch is null has been removed. */
export type Patch = { set: unknown } | { fields: [string, Patch | null][] } | { list: Step[] };

/** The next part of the new list: a run of old entries, a changed entry, or a new one. */
type Step = [from: number, count: number] | { from: number; patch: Patch } | { set: unknown };

type Fields = Record<string, unknown>;

const PLAIN = { enumerable: true, writable: true, configurable: true };

const isList = (value: unknown): value is unknown[] => Array.isArray(value);

const isFields = (value: unknown): value is Fields =>
  Object.prototype.toString.call(value) === '[object Object]';

// A field may have any name, such as `constructor`.
const hasField = (fields: Fields, name: string): boolean =>
  Object.prototype.hasOwnProperty.call(fields, name);

const fieldOf = (fields: Fields, name: string): unknown =>
  hasField(fields, name) ? fields[name] : undefined;

/** Entries are matched by id, or as plain values by themselves. Others go by their position. */
function identityOf(entry: unknown): unknown {
  const id = isFields(entry) ? entry.id : entry;
  return typeof id === 'object' ? undefined : id;
}

/** Nothing if the two are equal. Parts that are the same object in both are not looked into. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (isList(before) && isList(after)) return diffLists(before, after);
  if (isFields(before) && isFields(after)) return diffFields(before, after);
  return { set: after };
}

export function diffFields(before: Fields, after: Fields, diffField = diff): Patch | undefined {
  const fields: [string, Patch | null][] = [];
  function compare(name: string, old: unknown, value: unknown): void {
    const patch = diffField(old, value);
    if (patch) fields.push([name, value === undefined ? null : patch]);
  }
  for (const name of Object.keys(before)) compare(name, before[name], fieldOf(after, name));
  for (const name of Object.keys(after))
    if (!hasField(before, name)) compare(name, undefined, after[name]);
  return fields.length > 0 ? { fields } : undefined;
}

function diffLists(before: unknown[], after: unknown[]): Patch | undefined {
  const list: Step[] = [];
  let positions: Map<unknown, number> | undefined;
  let next = 0;
  let isSame = before.length === after.length;

  function find(entry: unknown): number | undefined {
    const identity = identityOf(entry);
    const isNext = identity === undefined || identity === identityOf(before[next]);
    if (isNext) return next < before.length ? next : undefined;
    positions ??= new Map(before.map((each, index) => [identityOf(each), index]));
    return positions.get(identity);
  }

  after.forEach((entry, index) => {
    const from = entry === before[next] ? next : find(entry);
    if (from !== index) isSame = false;
    if (from === undefined) return void list.push({ set: entry });
    next = from + 1;
    const patch = diff(before[from], entry);
    const last = list[list.length - 1];
    if (patch) list.push({ from, patch });
    else if (Array.isArray(last) && last[0] + last[1] === from) last[1] += 1;
    else list.push([from, 1]);
  });
  return isSame && list.every(isList) ? undefined : { list };
}

/** Leaves `before` as it is, and shares with it whatever has not changed. */
export function applyPatch<Value>(before: Value, patch: Patch): Value {
  if ('set' in patch) return patch.set as Value;
  if ('list' in patch) {
    const old = before as unknown[];
    const list: unknown[] = [];
    for (const step of patch.list) {
      if (Array.isArray(step)) old.slice(step[0], step[0] + step[1]).forEach((it) => list.push(it));
      else list.push('set' in step ? step.set : applyPatch(old[step.from], step.patch));
    }
    return list as Value;
  }

  const fields = { ...before } as Fields;
  for (const [name, change] of patch.fields) {
    if (!change) delete fields[name];
    // Assigning to a field called `__proto__` would change the prototype instead.
    else Object.defineProperty(fields, name, { ...PLAIN, value: applyPatch(fields[name], change) });
  }
  return fields as Value;
}
