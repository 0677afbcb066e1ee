import { mediaOf } from '#shared/content/content.ts';
import { DEFAULT_DURATION_SECONDS } from '#shared/content/limits.ts';
import type { Feed } from '#shared/feed/feed.ts';
import { applyPatch, type Patch } from '#shared/protocol/patch.ts';
import type { PlayBatch } from '#shared/reports/plays/batch.ts';
import type { ScreenReport } from '#shared/screens/report.ts';
import { clientFrame } from './light-socket.ts';

export const ITEM_MS = DEFAULT_DURATION_SECONDS * 1000;

/** One revision of a feed. Its screens share it, so the work is done once for them all. */
export interface HeldFeed {
  files: string[];
  /** Those that the revision before did not have. */
  newFiles: string[];
  /** The revision that a `feed-patched` makes of this one. */
  patched: (packet: Buffer) => HeldFeed;
  /** The frame that says which item is on, after so many changes of item. */
  report: (turn: number, filesMissing: number) => Buffer;
  /** The loop as it played until now. */
  plays: (id: string, ms: number) => PlayBatch;
}

export const payloadOf = <Payload>(packet: Buffer): Payload =>
  (JSON.parse(packet.toString('utf8', packet.indexOf('['))) as Payload[]).at(1) as Payload;

export function holdFeed(feed: Feed, filesBefore?: string[]): HeldFeed {
  const { id, revision, items } = feed;
  const wanted = items.flatMap(({ content, media }) => mediaOf(content, media));
  const files = [...new Set(wanted.map(({ url }) => url))];
  const reports = new Map<number, Buffer>();
  let next: HeldFeed | undefined;

  function frameFor(place: number, filesMissing: number): Buffer {
    const report: ScreenReport = {
      feed: { id, revision },
      downloads: { held: files.length - filesMissing, total: files.length, isStreaming: false },
      width: 1920,
      height: 1080,
      showing: 'item',
      itemId: items[place]?.id ?? null,
      takeovers: [],
      build: 'bench',
      lastError: null,
    };
    return clientFrame(`42${JSON.stringify(['report', report])}`);
  }

  return {
    files,
    newFiles: filesBefore ? files.filter((url) => !filesBefore.includes(url)) : [],
    patched: (packet) => (next ??= holdFeed(applyPatch(feed, payloadOf<Patch>(packet)), files)),

    report(turn, filesMissing) {
      const place = turn % items.length;
      const key = filesMissing * items.length + place;
      const frame = reports.get(key) ?? frameFor(place, filesMissing);
      reports.set(key, frame);
      return frame;
    },

    plays(batchId, ms) {
      const length = Math.floor(ms / ITEM_MS);
      return {
        id: batchId,
        pageId: 'bench',
        start: Date.now() - ms,
        ms,
        items: items.map(({ id: itemId, content: { title, type } }) => ({
          id: itemId,
          title,
          type,
        })),
        plays: Array.from({ length }, (_, turn) => [
          turn % items.length,
          turn * ITEM_MS,
          ITEM_MS,
          1,
        ]),
      };
    },
  };
}
