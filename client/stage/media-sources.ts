/** Where a file is played from. One that is `loading` is worth a short wait; `missing` is not. */
export type MediaSource =
  { status: 'stored' | 'streamed'; url: string } | { status: 'loading' | 'missing'; url?: never };

/** By each file's address on the server. */
export type MediaSources = ReadonlyMap<string, MediaSource>;

/** A player that is given no sources streams everything. */
export function sourceOf(url: string, sources?: MediaSources): MediaSource {
  if (!sources) return { status: 'streamed', url };
  return sources.get(url) ?? { status: 'loading' };
}
