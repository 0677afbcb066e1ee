export const PAGE_FILES = {
  app: 'index.html',
  display: 'display.html',
  screen: 'display.html',
  kiosk: 'kiosk.html',
  pickup: 'pickup.html',
  privateFeed: 'private-feed.html',
  phone: 'phone.html',
} as const;

/** The player's two scripts whose names must outlast a build. */
export const SERVICE_WORKER_FILE = 'display-worker.js';
export const RESCUE_FILE = 'display-rescue.js';

/** The empty page in which a slide shows someone else's. */
export const WEB_FRAME_FILE = 'web-frame.html';

/** Built beside the pages: the credits, and the licence of everything that they bundle. */
export const LICENCES_FILE = 'licences.txt';

export type Page =
  | { kind: 'app' | 'screen' | 'kiosk' | 'pickup' }
  /** `businessName` is still percent-encoded, and empty when the address names none. */
  | { kind: 'display' | 'privateFeed'; businessName: string };

/** Which of the screens' pages answers a path. To the player, all others are the app's. */
export function pageAt(path: string): Page {
  const [first = '', second = '', ...rest] = path.split('/').filter(Boolean);
  if (rest.length > 0) return { kind: 'app' };
  if (`/${first.toLowerCase()}` === SCREEN_PATH) {
    if (!second) return { kind: 'screen' };
    if (second === 'kiosk' || second === 'pickup') return { kind: second };
  }
  if (first.toLowerCase() === 'display') return { kind: 'display', businessName: second };
  if (second.toLowerCase() === 'feed') return { kind: 'privateFeed', businessName: first };
  return { kind: 'app' };
}

/** The shop that a customer's page is for. `/order/feed` belongs to a business named "order". */
export function orderingShopAt(path: string): string | undefined {
  const shopId = /^\/order\/([^/]+)(?:\/status)?\/?$/i.exec(path)?.[1];
  return pageAt(path).kind === 'app' ? shopId : undefined;
}

/** Which of the built pages answers a path. The server and `npm run dev` both ask. */
export const builtPageAt = (path: string): keyof typeof PAGE_FILES =>
  orderingShopAt(path) ? 'phone' : pageAt(path).kind;

export function displayPath(businessKey: string): string {
  return `/display/${businessKey}`;
}

export function privateFeedPath(businessKey: string): string {
  return `/${businessKey}/feed`;
}

export function dashboardPath(businessKey: string): string {
  return `/client/${businessKey}`;
}

export const RESET_PASSWORD_PATH = '/reset-password';

/** What a TV opens, to be paired and then to play. */
export const SCREEN_PATH = '/screen';
/** The page that a screen goes on to, once it knows its role. */
export const ROLE_PATHS = {
  display: SCREEN_PATH,
  kiosk: '/screen/kiosk',
  pickup: '/screen/pickup',
} as const;
/** Shows `--demo`'s wall in one window. Its panels' tokens follow a #, with commas between. */
export const DEMO_WALL_PATH = '/demo-wall';
/** Where the owner manages screens. With `?code=`, it offers to pair that one. */
export const SCREENS_PATH = '/screens';
export const PHONE_ORDERS_PATH = '/screens/phone-orders';
/** Where a shop's phone orders are set up. */
export const phoneSetupPath = (shopId: string): string => `${PHONE_ORDERS_PATH}?shop=${shopId}`;

/** A layout's editor is below it, by id or as `new`, which takes a `?preset=`. */
export const LAYOUTS_PATH = '/layouts';
export const WALLS_PATH = '/walls';
export const LIBRARY_PATH = '/content/library';
export const CATALOGUE_PATH = '/catalogue';
export const CHOICES_PATH = '/catalogue/choices';
export const OFFERS_PATH = '/catalogue/offers';
/** Opens the form for a slide of this offer. */
export const newOfferSlidePath = (offerId: string, feedId: string): string =>
  `/content?feed=${feedId}&offer=${offerId}`;
export const COUNTER_PATH = '/counter';
/** It takes a `?date=` and a `?page=`. */
export const COMING_UP_PATH = '/counter/coming-up';
/** Staff mark what has run out here. */
export const SOLD_OUT_PATH = '/counter/sold-out';
export const CALLS_PATH = '/counter/calls';
export const MESSAGES_PATH = '/content/messages';
export const SALES_PATH = '/insights/sales';
export const SETTINGS_PATH = '/settings';
export const BRAND_PATH = '/brand';
/** Leads to the settings, for whoever has bookmarked it. */
export const ACCOUNT_PATH = '/account';
export const STAFF_PATH = '/account/staff';
export const HISTORY_PATH = '/account/history';
/** Its secret follows a #. */
export const INVITE_PATH = '/invite';
