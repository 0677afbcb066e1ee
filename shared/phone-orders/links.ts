export const ORDERING_PATH = '/order';

export const orderingPath = (shopId: string): string => `${ORDERING_PATH}/${shopId}`;

/** The secret follows a #, so that no log or proxy sees it. */
export const statusPath = (shopId: string, secret: string): string =>
  `${orderingPath(shopId)}/status#${secret}`;

/** One letter each, since a shorter address makes a code that scans from further away. */
export const LINK_FIELDS = { advertId: 'a', productId: 'p', offerId: 'o' } as const;

/** In place of an item's id, on the printed poster. */
export const POSTER_ID = 'poster';
