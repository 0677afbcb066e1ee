import type { Services } from './modules.ts';

/** Leaves alone a feed that is there already, so the demo can be edited. Returns its id. */
export async function addDemoFeed(
  { feeds, samples }: Services,
  businessId: string,
  name: string,
  makeContents: () => Promise<object[]>,
): Promise<string> {
  const existing = (await feeds.list(businessId)).find((feed) => feed.name === name);
  if (existing) return existing.id;
  const contents = await makeContents();
  const { id } = await feeds.create(businessId, { name });
  for (const content of contents) await samples.addItem(businessId, id, content);
  return id;
}
