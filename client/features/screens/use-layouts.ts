import { useTopic } from '#client/data/live/use-topic.ts';
import type { Layout } from '#shared/layouts/layout.ts';
import { useScreensPage } from './page-context.ts';

/** Those that may be given to a screen. A manager has their own, and those that their shop has. */
export function useLayouts(): Layout[] {
  const { page } = useScreensPage().survey;
  const own = useTopic('layouts').snapshot ?? [];
  const inUse = page?.shops.flatMap(({ screens }) => screens.flatMap(({ layout }) => layout ?? []));
  return [...new Map([...own, ...(inUse ?? [])].map((layout) => [layout.id, layout])).values()];
}
