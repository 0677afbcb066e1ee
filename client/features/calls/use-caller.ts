import { nanoid } from 'nanoid';
import { useRef, useState } from 'react';
import { api, explain, ignoreMissing, isUnanswered, type BodyOf } from '#client/data/http.ts';
import { useSession } from '#client/data/session/session.ts';
import { t } from '#client/ui/language/t.ts';
import type { Call, CallQueue } from '#shared/calls/call.ts';
import { Refusal } from '#shared/core/refusal.ts';

/** After this, the page stops waiting and the server refuses it, so nobody is called late. */
const PATIENCE_MS = 10_000;
/** The press guard does as much for a finger, but not for a key. */
const DOUBLE_PRESS_MS = 450;

type Asked = Pick<BodyOf<'POST /api/shops/:shopId/calls'>, 'number' | 'room' | 'carriesOn'>;

export type Outcome =
  | { kind: 'called' | 'taken-back'; number: string; room: string; wasInDoubt?: boolean }
  | { kind: 'failed'; reason: string }
  | { kind: 'in-doubt'; id: string; asked: string };

export interface Caller {
  /** The newest that is known, from the topic or from a reply. */
  queue: CallQueue;
  isBusy: boolean;
  outcome?: Outcome;
  /** Whether it is known to have been called. It never rejects, and repeats nothing unanswered. */
  call: (asked: Asked) => Promise<boolean>;
  takeBack: (call: Call) => Promise<boolean>;
  hear: (queue: CallQueue) => void;
}

export function useCaller(live: CallQueue): Caller {
  const { shopId } = live;
  const { serverNow, checkClock } = useSession();
  // A reply counts only until the topic speaks again, since a restore can lower the revision.
  const [replied, setReplied] = useState<{ queue: CallQueue; beside: CallQueue }>();
  const [last, setLast] = useState<Outcome>();
  const [isBusy, setBusy] = useState(false);
  const lastPress = useRef({ what: '', at: 0, isAnswered: true });

  const queue = replied?.beside === live ? replied.queue : live;
  const hear = (heard: CallQueue): void => setReplied({ queue: heard, beside: live });
  // The reply was lost, but the list shows that the call went through.
  const found = last?.kind === 'in-doubt' && queue.calls.find(({ id }) => id === last.id);
  if (found) setLast({ kind: 'called', number: found.number, room: found.room, wasInDoubt: true });

  async function run(what: string, send: () => Promise<Outcome>): Promise<boolean> {
    const [before, press] = [lastPress.current, { what, at: performance.now(), isAnswered: false }];
    const isDouble = what === before.what && press.at - before.at < DOUBLE_PRESS_MS;
    if ((isDouble && last?.kind !== 'in-doubt') || !before.isAnswered) return false;
    lastPress.current = press;
    setBusy(true);
    const outcome = await send().catch((error: unknown): Outcome => ({
      kind: 'failed',
      reason: explain(error, t('Please try again.')),
    }));
    press.isAnswered = true;
    setBusy(false);
    setLast(outcome);
    return 'number' in outcome;
  }

  async function sendCall(request: Asked): Promise<Outcome> {
    const asked = JSON.stringify(request);
    const id = last?.kind === 'in-doubt' && last.asked === asked ? last.id : nanoid();
    const [signal, endsAt] = [AbortSignal.timeout(PATIENCE_MS), performance.now() + PATIENCE_MS];
    function post(): Promise<{ call: Call; queue: CallQueue }> {
      const notAfter = new Date(serverNow() + endsAt - performance.now()).toISOString();
      const body = { ...request, id, notAfter };
      return api('POST /api/shops/:shopId/calls', { shopId, body, signal });
    }
    try {
      const reply = await post().catch((error: unknown) => {
        // The page is still waiting, so the call was not late: this device's clock has been changed.
        if (error instanceof Refusal && error.code === 'call-expired')
          return checkClock().then(post);
        throw error;
      });
      hear(reply.queue);
      return { kind: 'called', number: reply.call.number, room: reply.call.room };
    } catch (error) {
      if (isUnanswered(error)) return { kind: 'in-doubt', id, asked };
      throw error;
    }
  }

  async function sendTakeBack({ id: callId, number, room }: Call): Promise<Outcome> {
    const input = { shopId, callId, signal: AbortSignal.timeout(PATIENCE_MS) };
    await api('DELETE /api/shops/:shopId/calls/:callId', input).then(hear, ignoreMissing);
    return { kind: 'taken-back', number, room };
  }

  return {
    queue,
    isBusy,
    outcome: last,
    hear,
    call: (asked) => run(JSON.stringify(asked), () => sendCall(asked)),
    takeBack: (call) => run(call.id, () => sendTakeBack(call)),
  };
}
