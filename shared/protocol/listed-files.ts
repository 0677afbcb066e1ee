/**
 * The files that a screen's built page lists in its head under these names, such as `slide-menu`
 * or `words-de`. It loads them only when it needs them.
 */
export function listedFilesIn(html: string, names: string[]): string[] {
  const lists = names.map((name) => new RegExp(`"${name}" content="(.*?)"`).exec(html)?.[1]);
  return (lists.join(' ').match(/\S+/g) ?? []).map((file) => `/assets/${file}`);
}

export function slideFilesIn(html: string, types: string[]): string[] {
  return listedFilesIn(
    html,
    types.map((type) => `slide-${type}`),
  );
}
