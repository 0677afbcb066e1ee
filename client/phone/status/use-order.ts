import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { createRetry } from '#client/data/retry.ts';
import type { CustomerOrder } from '#shared/phone-orders/replies.ts';
import { useTopic } from '../link/use-topic.ts';
import { useVisit } from '../visit.ts';
import { fetchOrder, rememberOrder } from './placed-orders.ts';

const RETRY_MS = [1000, 10_000] as const;
/** Without a socket, as on a Wi-Fi that has run out of them. */
const ASK_EVERY_MS = 15_000;

export interface FollowedOrder {
  /** Null if there is none. Absent until that is known. */
  order?: CustomerOrder | null;
  /** The last question had no answer, and nothing has been heard since. */
  isUnreachable: boolean;
  /** Takes an answer, unless the topic has spoken since this render. */
  onAnswer: (order: CustomerOrder) => void;
  askAgain: () => void;
}

interface Heard {
  order?: CustomerOrder | null;
  isUnreachable?: boolean;
  /** The topic's value when the question was put. Any later one is newer than the answer. */
  after?: CustomerOrder;
}

/** A woken phone's socket can seem alive long after it has died, so the order is asked for too. */
export function useOrder(secret: string): FollowedOrder {
  const { shopId, isOffline } = useVisit();
  const [heard, setHeard] = useState<Heard>({});
  const [questions, setQuestions] = useState(0);
  // Answers can overtake each other.
  const newestAt = useRef(0);
  const live = useTopic('order', heard.order === null ? undefined : { shopId, secret });
  const isNewest = !live || live === heard.after;
  const order = isNewest && heard.order !== undefined ? heard.order : live;

  const check = useEffectEvent(async (): Promise<boolean> => {
    const askedAt = performance.now();
    const answer = await fetchOrder(shopId, secret);
    const isUnreachable = answer === undefined;
    if (askedAt < newestAt.current) return true;
    newestAt.current = askedAt;
    setHeard({ order: isUnreachable ? order : answer, isUnreachable, after: live });
    return !isUnreachable;
  });
  const isFollowed = useEffectEvent(() => live !== undefined && !isOffline);

  const isMissing = order === null;
  useEffect(() => {
    if (isMissing) return undefined;
    const listening = new AbortController();
    const retry = createRetry(look, ...RETRY_MS);
    const poll = createRetry(() => (isFollowed() ? poll.later() : look()), ASK_EVERY_MS);
    async function look(): Promise<void> {
      const isAnswered = await check();
      if (listening.signal.aborted) return;
      if (!isAnswered) return retry.later();
      retry.reset();
      poll.later();
    }
    for (const type of ['visibilitychange', 'pageshow', 'online'])
      addEventListener(type, () => void (document.hidden || look()), listening);
    void look();
    return () => {
      listening.abort();
      retry.cancel();
      poll.cancel();
    };
  }, [isMissing, isOffline, questions]);

  useEffect(() => {
    if (order) rememberOrder(secret, order);
  }, [secret, order]);

  return {
    order,
    isUnreachable: isNewest && Boolean(heard.isUnreachable),
    onAnswer(answer) {
      newestAt.current = performance.now();
      setHeard({ order: answer, after: live });
    },
    askAgain: () => setQuestions((count) => count + 1),
  };
}
