import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { messageOf } from '#server/platform/runtime/startup-error.ts';
import type { Feed } from '#shared/feed/feed.ts';
import type { Media } from '#shared/media/media.ts';
import type { ScreenLink } from '#shared/screens/screen.ts';
import { judge, sum } from '../judge.ts';
import { createCaller } from './caller.ts';
import { openDisplay } from './display.ts';
import { createFeedWriter, type FeedWriter } from './feed-writer.ts';
import type { Surroundings, Workload } from './workload.ts';

const BUSINESSES = ['bakery', 'florist'];
const WRITERS = ['First', 'Second'];

interface Business {
  writers: FeedWriter[];
  displays: (() => number)[];
}

async function pictureForm(): Promise<FormData> {
  const picture = sharp({ create: { width: 64, height: 36, channels: 3, background: 'teal' } });
  const form = new FormData();
  form.set('file', new Blob([await picture.png().toBuffer()]), 'teal.png');
  return form;
}

async function openBusiness(surroundings: Surroundings, business: string): Promise<Business> {
  const call = createCaller(surroundings);
  const account = { businessName: business, email: `${business}@example.com` };
  await call('POST', '/auth/signup', { body: { ...account, password: 'correct horse' } });
  const [{ id: feedId }] = await call<[Feed]>('GET', '/feeds');
  const { url: imageFile } = await call<Media>('POST', '/media', { body: await pictureForm() });

  const displays: Business['displays'] = [];
  while (displays.length < surroundings.displayCount / BUSINESSES.length) {
    const { token } = await call<ScreenLink>('POST', '/screens', { body: { name: 'Window' } });
    displays.push(openDisplay(surroundings, { screenToken: token }));
    displays.push(openDisplay(surroundings, { business }));
  }

  const writers = WRITERS.map((mark) => createFeedWriter({ call, feedId, imageFile, mark }));
  for (const { run } of writers) run().catch((error) => surroundings.complain(messageOf(error)));
  return { writers, displays };
}

function hasCaughtUp({ writers, displays }: Business, time: number): boolean {
  const due = Math.max(...writers.map((writer) => writer.revisionAfter(time) ?? Infinity));
  return displays.every((revision) => revision() >= due);
}

/** Businesses whose staff edit one feed together, watched by paired and anonymous displays. */
export async function startEdits(surroundings: Surroundings): Promise<Workload> {
  const businesses = await Promise.all(BUSINESSES.map((name) => openBusiness(surroundings, name)));
  return {
    name: 'edits',
    tally: () =>
      sum(businesses.flatMap(({ writers }) => writers).map(({ history }) => judge(history))),
    async catchUp() {
      const time = performance.now();
      while (!businesses.every((business) => hasCaughtUp(business, time))) await sleep(20);
    },
  };
}
