import { useEffect, useState } from 'react';
import { followTopic } from '#client/data/follow.ts';
import type { DisplayTopics } from '#shared/protocol/events.ts';
import type { PairedView } from '../paired/paired-session.ts';

export interface Heard<Value> {
  value?: Value;
  /** It came over the connection that is open now. */
  isCurrent: boolean;
}

/** Follows the screen's shop, wherever the screen is moved. */
export function useTopic<Topic extends keyof DisplayTopics>(
  { socket, setup }: PairedView,
  topic: Topic,
): Heard<DisplayTopics[Topic]> & { askAgain: () => void } {
  const [heard, setHeard] = useState<Heard<DisplayTopics[Topic]>>({ isCurrent: false });
  const [round, setRound] = useState(0);
  const shopId = setup?.shopId;

  useEffect(() => {
    const hear = (value: DisplayTopics[Topic]): void => setHeard({ value, isCurrent: true });
    const lose = (): void => setHeard(({ value }) => ({ value, isCurrent: false }));
    socket.on('disconnect', lose);
    const stop = followTopic(socket, topic, {}, hear);
    return () => {
      stop();
      socket.off('disconnect', lose);
    };
  }, [socket, topic, shopId, round]);

  return { ...heard, askAgain: () => setRound((before) => before + 1) };
}
