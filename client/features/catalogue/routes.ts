import { lazyPage } from '#client/common/navigation/lazy-page.ts';
import { CATALOGUE_PATH, SOLD_OUT_PATH } from '#shared/protocol/pages.ts';

export const CATALOGUE_ROUTES = [
  lazyPage(CATALOGUE_PATH, async () => (await import('./catalogue-page.tsx')).CataloguePage),
  lazyPage(SOLD_OUT_PATH, async () => (await import('./sold-out/sold-out-page.tsx')).SoldOutPage),
];
