// Each view and each product's dialog is an entry in the browser's history, so Back undoes it.
import { useSyncExternalStore } from 'react';
import { orderingPath, statusPath } from '#shared/phone-orders/links.ts';
import { orderingShopAt } from '#shared/protocol/pages.ts';
import { isStatusPage } from './start.ts';

export type View = 'menu' | 'cart' | 'checkout' | 'status';

export interface Place {
  view: View;
  /** The product whose dialog is open, with its line if one is being changed. */
  productId?: string;
  lineId?: string;
  /** Of the order, on its status page. */
  secret?: string;
  /** The entry before this one, if it is this page's own. */
  before?: Place;
}

const MENU: Place = { view: 'menu' };

const listeners = new Set<() => void>();
let place: Place | undefined;
/** The browser goes back in its own time. What is asked for meanwhile has to wait. */
let waiting: (() => void)[] | undefined;

const shopId = (): string => orderingShopAt(location.pathname) ?? '';

function readPlace(): Place {
  if (isStatusPage()) return { view: 'status', secret: location.hash.slice(1) };
  const kept = history.state as Place | null;
  return kept?.view ? kept : MENU;
}

const currentPlace = (): Place => (place ??= readPlace());

function show(next: Place): void {
  place = next;
  listeners.forEach((listener) => listener());
}

function inTurn(step: () => void): void {
  if (waiting) waiting.push(step);
  else step();
}

export function followHistory(): void {
  // The page scrolls each view itself.
  history.scrollRestoration = 'manual';
  function arrive(): void {
    const steps = waiting ?? [];
    waiting = undefined;
    if (steps.length === 0) show(readPlace());
    steps.forEach(inTurn);
  }
  addEventListener('popstate', arrive);
  addEventListener('pageshow', ({ persisted }) => persisted && arrive());
}

function push(next: Place): void {
  const from = currentPlace();
  const entry = { ...next, before: from };
  inTurn(() => history.pushState(entry, '', orderingPath(shopId())));
  show(entry);
}

export function go(view: Exclude<View, 'status'>): void {
  if (currentPlace().view !== view) push({ view });
}

export function openProduct(productId: string, lineId?: string): void {
  const { view, productId: open } = currentPlace();
  if (!open) push({ view, productId, lineId });
}

/** Never leaves the page, however often it is called. */
export function back(): void {
  const { before } = currentPlace();
  inTurn(() => {
    // A restored tab may have kept its entry and lost those before it.
    if (!before || history.length === 1)
      return history.replaceState(before ?? MENU, '', orderingPath(shopId()));
    waiting = [];
    history.back();
  });
  show(before ?? MENU);
}

/** In place of the present entry, so that Back does not lead to a checkout that is over. */
export function openStatus(secret: string): void {
  inTurn(() => history.replaceState(null, '', statusPath(shopId(), secret)));
  show({ view: 'status', secret });
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const usePlace = (): Place => useSyncExternalStore(subscribe, currentPlace);
