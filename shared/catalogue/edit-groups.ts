import { Refusal } from '../core/refusal.ts';
import type { Catalogue } from './catalogue.ts';
import { nameKey } from './edit-catalogue.ts';

const findGroup = ({ groups }: Catalogue, name: string): string | undefined =>
  groups.find((group) => nameKey(group) === nameKey(name));

/** Those named come first, so a stale tab can neither drop a group nor bring one back. */
export function orderGroups(catalogue: Catalogue, names: string[]): Catalogue {
  const named = names.flatMap((name) => findGroup(catalogue, name) ?? []);
  return { ...catalogue, groups: [...new Set([...named, ...catalogue.groups])] };
}

/** A rename that has been made already changes nothing, so a resend is harmless. */
export function renameGroup(catalogue: Catalogue, from: string, to: string): Catalogue {
  const [old, taken] = [findGroup(catalogue, from), findGroup(catalogue, to)];
  if (old === undefined) {
    if (taken === to) return catalogue;
    throw new Refusal('not-found', `There is no group called “${from}”.`);
  }
  if (taken !== undefined && taken !== old) {
    throw new Refusal('in-use', `There is already a group called “${taken}”.`);
  }
  return {
    ...catalogue,
    groups: catalogue.groups.map((group) => (group === old ? to : group)),
    products: catalogue.products.map((each) =>
      each.group === old ? { ...each, group: to } : each,
    ),
  };
}
