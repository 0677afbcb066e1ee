import { SAMPLE_ADDRESS } from '#shared/samples/sources.ts';
import { addDemoFeed } from './demo-feed.ts';
import type { Services } from './modules.ts';

const FEED = 'Staff room';
const INCLUDED_FEED = 'Company news';
const ALBUM = ['hills', 'herbs', 'leaves'];

/** A feed of what an office shows, with another feed inside it. Returns its id. */
export async function addStaffRoom(services: Services, businessId: string): Promise<string> {
  const { samples, sources } = services;
  const addSource = async (kind: 'calendar' | 'news'): Promise<string> =>
    (await sources.add({ businessId }, { kind, url: SAMPLE_ADDRESS })).id;

  async function companyNews(): Promise<object[]> {
    const images = await Promise.all(ALBUM.map((name) => samples.upload(businessId, name)));
    const documentFile = await samples.upload(businessId, 'handbook', 'pdf');
    return [
      {
        type: 'news',
        title: 'Sample headlines',
        theme: 'modern',
        sourceId: await addSource('news'),
      },
      { type: 'document', title: 'Opening and closing', documentFile, durationSeconds: 6 },
      { type: 'slideshow', title: 'From the garden', images, fit: 'fill', durationSeconds: 4 },
    ];
  }

  return addDemoFeed(services, businessId, FEED, async () => {
    const sourceId = await addSource('calendar');
    return [
      {
        type: 'notice',
        title: 'Next month’s rota is out',
        body: 'Ask for any swaps by Friday.',
        link: 'example.com/rota',
        theme: 'warm',
      },
      { type: 'agenda', title: 'Sample week', sourceId },
      {
        type: 'feed',
        title: INCLUDED_FEED,
        feedId: await addDemoFeed(services, businessId, INCLUDED_FEED, companyNews),
      },
      { type: 'agenda', title: 'Sample room', face: 'room', theme: 'classic', sourceId },
    ];
  });
}
