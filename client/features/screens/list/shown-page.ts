import {
  isInTrouble,
  type SurveyedScreen,
  type SurveyedShop,
} from '#client/data/fleet/fleet-survey.ts';

export const PAGE_SIZE = 24;

export interface Filter {
  search: string;
  isTroubleOnly: boolean;
}

export interface ShownPage {
  groups: { shop: SurveyedShop; screens: SurveyedScreen[] }[];
  /** From 0. The last one, when the list has shrunk below the page that was asked for. */
  page: number;
  pageCount: number;
}

/** One page of the screens that match. A shop with no screens takes the place of one. */
export function shownPage(shops: SurveyedShop[], filter: Filter, wantedPage: number): ShownPage {
  const words = filter.search.toLowerCase().split(/\s+/);
  const matches = (shop: SurveyedShop, screen?: SurveyedScreen): boolean => {
    if (filter.isTroubleOnly && !(screen && isInTrouble(screen))) return false;
    const names = [shop.name, screen?.name, screen?.feedName].join(' ').toLowerCase();
    return words.every((word) => names.includes(word));
  };
  const entries = shops.flatMap((shop) =>
    (shop.screens.length > 0 ? shop.screens : [undefined])
      .filter((screen) => matches(shop, screen))
      .map((screen) => ({ shop, screen })),
  );

  const pageCount = Math.max(Math.ceil(entries.length / PAGE_SIZE), 1);
  const page = Math.min(wantedPage, pageCount - 1);
  const shown = entries.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
  const groups = [...new Set(shown.map(({ shop }) => shop))].map((shop) => ({
    shop,
    screens: shown.flatMap((entry) => (entry.shop === shop && entry.screen) || []),
  }));
  return { groups, page, pageCount };
}
