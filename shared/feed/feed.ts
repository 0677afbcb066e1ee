import type { Content } from '../content/content.ts';
import type { MediaFacts } from '../media/media.ts';
import type { StoredStatus } from '../schedule/on-air.ts';
import type { Anchor } from './anchor.ts';

export type ItemContent = Content & {
  id: string;
  status: StoredStatus;
  createdAt: string;
  updatedAt: string;
  /** How many a menu board has. Set by the server, so that all screens give it the same time. */
  pages?: number;
  /** A menu board's, one for each of its `groups`. Set by the server. */
  groupIds?: string[];
};

/** Where a linked product can be had. A shop that is added later follows the rule. */
export interface Stock {
  soldOut: boolean;
  /** The ids of the shops in which the opposite holds. */
  exceptIn: string[];
}

/** Instants are ISO strings. */
export interface FeedItem {
  id: string;
  content: ItemContent;
  /** The item's place in the list that holds it, from 1. */
  order: number;
  status: StoredStatus;
  addedAt: string;
  /** When a `later` item starts. */
  scheduledFor?: string;
  expiresAt?: string;
  /** Of the main file. Set by the server, so it is absent from an edit that is not yet saved. */
  media?: MediaFacts;
  /** Set by the server while a linked product is sold out somewhere. Never public. */
  stock?: Stock;
  /** Only in what the business itself is sent. */
  businessId?: string;
}

/** With no shop, the answer for those that are no exception. */
export function isSoldOutIn({ stock }: FeedItem, shopId = ''): boolean {
  return stock !== undefined && stock.soldOut !== stock.exceptIn.includes(shopId);
}

/** One revision of a feed, as some audience may see it. */
export interface Feed {
  id: string;
  name: string;
  revision: number;
  businessName: string;
  /** The IANA zone in which the items' dates and times are read. */
  timeZone: string;
  /** Only in what displays are sent. They follow it in place of their own rules for the zone. */
  zoneOffsets?: string;
  items: FeedItem[];
  /** Only in what paired screens are sent. It keeps them in step. */
  anchor?: Anchor;
}

export interface EditableFeed extends Feed {
  /** The last revision that every shop was sent, while later ones changed only some shops' stock. */
  commonRevision?: number;
  maxItems: number;
  isMain: boolean;
  /** Whether anyone who knows the business name may watch, and not only paired screens. */
  isPublic: boolean;
}
