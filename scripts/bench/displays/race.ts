import { withLifetime } from '#server/platform/runtime/lifetime.ts';
import type { Feed } from '#shared/feed/feed.ts';
import { startVitrine, startYardstick } from './contenders.ts';
import type { Address } from './crowd.ts';
import { runTrial, type Figures, type Layout } from './trial.ts';

export type Entrant = 'anonymous' | 'paired' | 'ws-patches' | Address['speaks'];
export type Results = Record<Entrant, Figures[]>;

export interface Course extends Omit<Layout, 'isPaired'> {
  /** Holds Vitrine's data. */
  folder: string;
  /** For the yardsticks: a database that was started as Vitrine starts its own. */
  databaseUri: string;
}

const ENTRANTS: Entrant[] = ['anonymous', 'socket.io', 'paired', 'ws', 'ws-patches'];

/** Runs drift with the machine, so the entrants take turns, and every other round is reversed. */
export async function race(
  course: Course,
  rounds: number,
): Promise<{ results: Results; feedBytes: number }> {
  const results: Results = { anonymous: [], paired: [], 'socket.io': [], ws: [], 'ws-patches': [] };
  // The yardsticks send what Vitrine sent, which is why it goes first.
  let sent = '';

  for (let round = 0; round < rounds; round += 1) {
    for (const entrant of round % 2 === 0 ? ENTRANTS : ENTRANTS.toReversed()) {
      const { feed, ...figures } = await withLifetime(async (lifetime) => {
        const contender =
          entrant === 'anonymous' || entrant === 'paired'
            ? await startVitrine(course.folder, lifetime)
            : await startYardstick(
                entrant === 'socket.io' ? entrant : 'ws',
                {
                  databaseUri: course.databaseUri,
                  feed: JSON.parse(sent) as Feed,
                  isPatched: entrant === 'ws-patches',
                },
                lifetime,
              );
        return runTrial(contender, { ...course, isPaired: entrant === 'paired' }, lifetime);
      });
      sent ||= feed;
      results[entrant].push(figures);
    }
  }
  return { results, feedBytes: Buffer.byteLength(sent) };
}
