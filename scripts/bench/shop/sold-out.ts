import { io, type Socket } from 'socket.io-client';
import type { Lifetime } from '#server/platform/runtime/lifetime.ts';
import { StartupError } from '#server/platform/runtime/startup-error.ts';
import type { Menu } from '#shared/catalogue/product.ts';
import { productIdOf } from '#shared/content/content.ts';
import { isSoldOutIn, type Feed, type FeedItem } from '#shared/feed/feed.ts';
import type { Shop } from '../start-shop.ts';
import { timed } from '../statistics.ts';
import type { Business } from './seed.ts';

const RUNS = 30;
const PATIENCE_MS = 10_000;

function hear<Sent>(
  socket: Socket,
  event: string,
  isAwaited: (sent: Sent) => boolean,
): Promise<void> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new StartupError(`The screen was not sent ${event}.`));
    const timer = setTimeout(giveUp, PATIENCE_MS);
    socket.on(event, function listen(sent: Sent) {
      if (!isAwaited(sent)) return;
      clearTimeout(timer);
      socket.off(event, listen);
      resolve();
    });
  });
}

/** From the request until a paired screen has both the menu and the feed that follow from it. */
export async function timeSellingOut(
  { url, call }: Shop,
  { kioskToken, menu }: Business,
  lifetime: Lifetime,
): Promise<number[]> {
  const productId = menu.products[0]?.id;
  const socket = io(url, { auth: { screenToken: kioskToken }, transports: ['websocket'] });
  lifetime.onEnd(async () => socket.close());

  const isAdvertOnAir = (item: FeedItem): boolean =>
    productIdOf(item.content) === productId && !isSoldOutIn(item, menu.shopId);
  const shown = (soldOut: boolean): Promise<void>[] => [
    hear<Menu>(socket, 'menu-changed', ({ products }) =>
      products.some((product) => product.id === productId && product.soldOut === soldOut),
    ),
    hear<Feed>(socket, 'feed-changed', ({ items }) => items.some(isAdvertOnAir) !== soldOut),
  ];
  const path = `/api/shops/${menu.shopId}/products/${productId}/sold-out`;
  const mark = (soldOut: boolean): Promise<unknown> =>
    Promise.all([...shown(soldOut), call('POST', path, { soldOut })]);

  await Promise.all([...shown(false), socket.emitWithAck('follow-menu', {})]);
  const times = [];
  for (let run = 0; run < RUNS; run += 1) {
    times.push(await timed(() => mark(true)));
    await mark(false);
  }
  return times;
}
