// Which pieces go into which "so many for a price", so that the order costs least.
import { MAX_MULTI_BUY_STATES } from '../catalogue/limits.ts';
import type { Offer } from '../catalogue/offer.ts';
import { flatMap } from '../core/flat-map.ts';
import type { Steps } from '../core/steps.ts';
import { sum } from './exact.ts';

export type MultiBuy = Offer & { count: number; priceCents: number };

export interface Piece {
  productId: string;
  /** What it would cost outside a bundle, less the surcharges that it has either way. */
  worthCents: number;
}

export interface Bundle<Bundled extends Piece> {
  offer: MultiBuy;
  pieces: Bundled[];
}

/** Multi-buys on the very same products. Their bundles can be filled one after another. */
interface Pool {
  productIds: string[];
  offers: MultiBuy[];
  /** The largest count. */
  size: number;
}

export const isMultiBuy = (offer: Offer): offer is MultiBuy =>
  offer.count !== undefined && offer.priceCents !== undefined;

/** A multi-buy with those of its products that matter, and a key for that list. */
type Listed = Pick<Pool, 'productIds'> & { offer: MultiBuy; key: string };

function listed(offers: readonly Offer[], isWanted: (productId: string) => boolean): Listed[] {
  return offers.filter(isMultiBuy).map((offer) => {
    const productIds = offer.productIds.filter(isWanted).sort();
    return { offer, productIds, key: productIds.join() };
  });
}

function poolsOf(multiBuys: Listed[]): Pool[] {
  const pools = new Map<string, Pool>();
  for (const { offer, productIds, key } of multiBuys) {
    const pool = pools.get(key) ?? { productIds, offers: [], size: 0 };
    pool.offers.push(offer);
    pool.size = Math.max(pool.size, offer.count);
    pools.set(key, pool);
  }
  return [...pools.values()];
}

/** Pools that share a product, directly or by way of others, must be solved together. */
function tanglesOf(pools: Pool[]): Pool[][] {
  const tangleOf = new Map<string, Pool[]>();
  for (const pool of pools) {
    const linked = new Set(pool.productIds.map((id) => tangleOf.get(id)));
    const tangle = [...flatMap([...linked], (each) => each ?? []), pool];
    for (const { productIds } of tangle) for (const id of productIds) tangleOf.set(id, tangle);
  }
  return [...new Set(tangleOf.values())];
}

const statesOf = (tangle: Pool[]): number => tangle.reduce((states, { size }) => states * size, 1);

/** Whether some shop's multi-buys overlap in so many ways that an order could be slow to price. */
export function* isTooTangled(offers: readonly Offer[]): Steps<boolean> {
  const multiBuys = listed(offers, () => true);
  const shopIds = new Set(['', ...flatMap(multiBuys, ({ offer }) => offer.shopIds ?? [])]);
  const judged = new Set<string>();
  for (const shopId of shopIds) {
    yield;
    const own = multiBuys.filter(({ offer }) => offer.shopIds?.includes(shopId) ?? true);
    const key = own.map(({ offer }) => offer.id).join();
    if (judged.has(key)) continue;
    judged.add(key);
    if (tanglesOf(poolsOf(own)).some((each) => statesOf(each) > MAX_MULTI_BUY_STATES)) return true;
  }
  return false;
}

/** A piece goes into a pool's open bundle, or with `offer`, opens one. */
interface Move {
  pool: Pool;
  /** What one missing piece of this pool adds to a state. */
  weight: number;
  offer?: MultiBuy;
}

/**
 * A dynamic programme over the pieces. A state says how many pieces each pool's open bundle still
 * lacks, as the digits of one number, and holds the most that can be saved on the way to it.
 */
function bestMoves(tangle: Pool[], pieces: readonly Piece[]): (Move | undefined)[] {
  const states = statesOf(tangle);
  const moves = flatMap(tangle, (pool, at): Move[] => {
    const weight = statesOf(tangle.slice(0, at));
    // Of two with one count, the dearer is never used.
    const cheapest = new Map<number, MultiBuy>();
    for (const offer of pool.offers) {
      if (offer.priceCents < (cheapest.get(offer.count)?.priceCents ?? Infinity))
        cheapest.set(offer.count, offer);
    }
    return [{ pool, weight }, ...[...cheapest.values()].map((offer) => ({ pool, weight, offer }))];
  });
  const stepOf = ({ weight, offer }: Move): number => weight * (offer ? offer.count - 1 : -1);

  let saved = new Float64Array(states).fill(-Infinity).fill(0, 0, 1);
  // For each piece and state, one more than the place of the move that led there.
  const taken = new Uint16Array(pieces.length * states);
  pieces.forEach(({ productId, worthCents }, at) => {
    const next = saved.slice();
    const pools = tangle.filter(({ productIds }) => productIds.includes(productId));
    moves.forEach((move, place) => {
      const { pool, weight, offer } = move;
      if (!pools.includes(pool)) return;
      const [step, gain] = [stepOf(move), worthCents - (offer?.priceCents ?? 0)];
      // In each run of states, the first `weight` are those in which the pool has nothing open.
      const run = weight * pool.size;
      const [from, until] = offer ? [0, weight] : [weight, run];
      for (let start = 0; start < states; start += run) {
        for (let state = start + from; state < start + until; state += 1) {
          const total = (saved[state] ?? 0) + gain;
          if (total <= (next[state + step] ?? 0)) continue;
          next[state + step] = total;
          taken[at * states + state + step] = place + 1;
        }
      }
    });
    saved = next;
  });

  const best: (Move | undefined)[] = [];
  for (let at = pieces.length - 1, state = 0; at >= 0; at -= 1) {
    const move = moves[(taken[at * states + state] ?? 0) - 1];
    if (move) state -= stepOf(move);
    best.push(move);
  }
  return best.reverse();
}

/** The bundles that save the most. No piece is in two, and each of them saves something. */
export function cheapestBundles<Bundled extends Piece>(
  pieces: readonly Bundled[],
  offers: readonly Offer[],
): Bundle<Bundled>[] {
  const inCart = new Set(pieces.map(({ productId }) => productId));
  const bundles: Bundle<Bundled>[] = [];
  for (const tangle of tanglesOf(poolsOf(listed(offers, (id) => inCart.has(id))))) {
    // Saving refuses such offers. Should they be there even so, they must not stall the server.
    while (statesOf(tangle) > MAX_MULTI_BUY_STATES) tangle.pop();
    const productIds = new Set(flatMap(tangle, (pool) => pool.productIds));
    const own = pieces.filter(({ productId }) => productIds.has(productId));
    const moves = bestMoves(tangle, own);
    const open = new Map<Pool, Bundled[]>();
    own.forEach((piece, at) => {
      const move = moves[at];
      if (!move) return;
      const filled = (!move.offer && open.get(move.pool)) || [];
      filled.push(piece);
      open.set(move.pool, filled);
      if (move.offer) bundles.push({ offer: move.offer, pieces: filled });
    });
  }
  return bundles.filter(
    (bundle) => sum(bundle.pieces.map(({ worthCents }) => worthCents)) > bundle.offer.priceCents,
  );
}
