// People and programs name a group, but products and boards hold its id, so a rename strands none.

/**
 * The present name of each id. A group that empties stays here, so it has its id again when it is
 * filled. One that is renamed takes over the id of its new name too, so ids may share a name.
 */
export type GroupNames = Record<string, string>;

/** Names that differ only in case, or in how an accent is encoded, are one name. */
export const nameKey = (name: string): string => name.normalize('NFKC').toLowerCase();

/** The first id of each name, by the name's key. */
export const idsByKey = (groupNames: GroupNames): Map<string, string> =>
  new Map(
    Object.entries(groupNames)
      .map(([id, name]): [string, string] => [nameKey(name), id])
      .reverse(),
  );

/**
 * Made from the name, so that a board can hold the id of a group that does not exist yet. Stored
 * boards rely on this hash (FNV-1a) staying as it is.
 */
export function newGroupId(groupNames: GroupNames, name: string): string {
  const key = nameKey(name);
  let hash = 0x811c9dc5;
  for (let at = 0; at < key.length; at += 1) hash = Math.imul(hash ^ key.charCodeAt(at), 0x1000193);
  for (let number = hash >>> 0; ; number += 1) {
    const id = `g${number.toString(36)}`;
    if (!(id in groupNames)) return id;
  }
}

/** The id that a group has, or the one that it will be given. */
export const groupIdFor = ({ groupNames }: { groupNames: GroupNames }, name: string): string =>
  idsByKey(groupNames).get(nameKey(name)) ?? newGroupId(groupNames, name);

export interface GroupChoice {
  /** As they were last seen. With none, a board shows every group. */
  groups: string[];
  /** One for each of `groups`. */
  groupIds?: string[];
}

export interface Board extends GroupChoice {
  title: string;
  /** The name of its feed. */
  feed: string;
}

/** The present names of a board's groups. What a screen stored long ago has no ids. */
export const groupsOn = (
  { groups, groupIds = [] }: GroupChoice,
  { groupNames = {} }: { groupNames?: GroupNames },
): string[] => groups.map((name, place) => groupNames[groupIds[place] ?? ''] ?? name);

/** The products of the chosen groups, or all of them if none is chosen. */
export function productsOn<Listed extends { group: string }>(
  menu: { products: Listed[]; groupNames?: GroupNames },
  choice: GroupChoice,
): Listed[] {
  const groups = new Set(groupsOn(choice, menu));
  return menu.products.filter(({ group }) => groups.size === 0 || groups.has(group));
}
