import { msg } from '../core/message.ts';
import { Refusal } from '../core/refusal.ts';
import { mapInSteps, type Steps } from '../core/steps.ts';
import type { Schedule } from '../schedule/schedule.ts';
import type { GroupHoursChange, GroupTranslations } from './catalogue-schemas.ts';
import type { Catalogue, CatalogueProduct } from './catalogue.ts';
import { withGroupHours, withGroupTranslations, withProducts } from './edit-catalogue.ts';
import { withTranslations } from './edit-translations.ts';
import { groupIdFor, nameKey } from './groups.ts';

const findGroup = ({ groups }: Catalogue, name: string): string | undefined =>
  groups.find((group) => nameKey(group) === nameKey(name));

const noSuchGroup = (name: string): Refusal =>
  new Refusal('not-found', msg('There is no group called “{name}”.', { name }));

/** Those named come first, so a stale tab can neither drop a group nor bring one back. */
export function orderGroups(catalogue: Catalogue, names: string[]): Catalogue {
  const named = names.flatMap((name) => findGroup(catalogue, name) ?? []);
  return { ...catalogue, groups: [...new Set([...named, ...catalogue.groups])] };
}

/** Leaves the products to the caller. Boards that were waiting for the new name get the group too. */
function withGroupName(catalogue: Catalogue, from: string, to: string): Catalogue {
  const own = { [groupIdFor(catalogue, from)]: to, [groupIdFor(catalogue, to)]: to };
  const renamed = (name: string): string => (name === from ? to : name);
  const groupNames = { ...own, ...catalogue.groupNames, ...own };
  for (const [id, name] of Object.entries(groupNames)) groupNames[id] = renamed(name);
  return { ...catalogue, groups: catalogue.groups.map(renamed), groupNames };
}

/** A rename that has been made already changes nothing, so a resend is harmless. */
export function renameGroup(catalogue: Catalogue, from: string, to: string): Catalogue {
  const [old, taken] = [findGroup(catalogue, from), findGroup(catalogue, to)];
  if (old === undefined) {
    if (taken === to) return catalogue;
    throw noSuchGroup(from);
  }
  if (taken !== undefined && taken !== old) {
    throw new Refusal('in-use', msg('There is already a group called “{name}”.', { name: taken }));
  }
  return withProducts(
    withGroupName(catalogue, old, to),
    catalogue.products.map((each) => (each.group === old ? { ...each, group: to } : each)),
  );
}

/** Second names are kept by the group's id, so they outlast a rename and a spell with no products. */
export function translateGroup(
  catalogue: Catalogue,
  group: string,
  changes: GroupTranslations,
): Catalogue {
  if (changes === undefined) return catalogue;
  const id = groupIdFor(catalogue, group);
  const { [id]: old, ...others } = catalogue.groupTranslations ?? {};
  const translations = withTranslations(old, changes);
  return withGroupTranslations(
    catalogue,
    Object.entries(translations ? { ...others, [id]: translations } : others),
  );
}

type Hours = Partial<Schedule> | null | undefined;

const hoursKey = (hours: Hours): string =>
  [hours?.scheduledTime, hours?.scheduledEndTime, hours?.weekdays].join('|');

export const isSameHours = (one: Hours, other: Hours): boolean => hoursKey(one) === hoursKey(other);

/**
 * Hours are kept by the group's id too. With null, it is sold at all times. Hours that are already
 * as wanted pass `expected`, so a resend is harmless.
 */
export function setGroupHours(
  catalogue: Catalogue,
  { group, hours, expected }: GroupHoursChange,
): Catalogue {
  if (findGroup(catalogue, group) === undefined) throw noSuchGroup(group);
  const id = groupIdFor(catalogue, group);
  const present = catalogue.groupHours?.[id];
  if (expected && !isSameHours(present, expected.hours) && !isSameHours(present, hours)) {
    const reason = msg('Someone else has changed “{name}”. Check it, then save again.', {
      name: group,
    });
    throw new Refusal('item-changed', reason);
  }
  const others = Object.entries(catalogue.groupHours ?? {}).filter(([each]) => each !== id);
  if (!hours) return withGroupHours(catalogue, others);
  const { scheduledTime, scheduledEndTime, weekdays } = hours;
  const daily = {
    scheduleType: 'daily' as const,
    scheduledTime,
    ...(scheduledEndTime && { scheduledEndTime }),
    ...(weekdays && { weekdays }),
  };
  return withGroupHours(catalogue, [...others, [id, daily]]);
}

/**
 * Renames each group that `products` empty by moving all that remains of it to one new name. The
 * products still have their former `groupId`.
 */
export function* followRenames(old: Catalogue, products: CatalogueProduct[]): Steps<Catalogue> {
  const keys = yield* mapInSteps(products, ({ group }) => nameKey(group));
  let catalogue = old;
  for (const from of old.groups) {
    if (keys.includes(nameKey(from))) continue;
    const moved = products.filter(({ groupId }) => old.groupNames[groupId] === from);
    const [to] = moved.map(({ group }) => group);
    const isWhole = new Set(moved.map(({ group }) => nameKey(group))).size === 1;
    if (to && isWhole && !findGroup(old, to)) catalogue = withGroupName(catalogue, from, to);
    yield;
  }
  return catalogue;
}
