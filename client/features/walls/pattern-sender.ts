import { nanoid } from 'nanoid';
import { api, ignoreMissing, isUnanswered, urlOf } from '#client/data/http.ts';
import { createRetry } from '#client/data/retry.ts';
import type { NewPattern } from '#shared/walls/wall.ts';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 10_000;
const END = 'DELETE /api/test-patterns/:patternId';

export interface PatternSender {
  patternId: string;
  /** With no pattern, it ends the one on show. */
  show: (pattern?: NewPattern) => void;
  /** For a page that is going. Should this be lost, the pattern still ends by itself. */
  abandon: () => void;
}

/** Sends one request at a time and only the latest wish, so that the TVs cannot end on an old one. */
export function createPatternSender(onOutcome: (failure?: unknown) => void): PatternSender {
  const patternId = nanoid();
  const retry = createRetry(flush, FIRST_RETRY_MS, LONGEST_RETRY_MS);
  let wanted: NewPattern | undefined;
  let isSending = false;
  let mayBeShowing = false;

  async function send(pattern?: NewPattern): Promise<void> {
    if (pattern) {
      mayBeShowing = true;
      // Going back to a setting whose reply was lost must not pass for a second try at it.
      const headers = { 'Idempotency-Key': nanoid() };
      await api('POST /api/test-patterns', { body: { ...pattern, id: patternId }, headers });
    } else if (mayBeShowing) {
      await api(END, { patternId }).catch(ignoreMissing);
      mayBeShowing = false;
    }
  }

  async function flush(): Promise<void> {
    if (isSending) return;
    isSending = true;
    const sent = wanted;
    const failure = await send(sent).catch((error: unknown) => error);
    isSending = false;
    onOutcome(failure);
    if (wanted !== sent) await flush();
    else if (isUnanswered(failure)) retry.later();
    else retry.reset();
  }

  return {
    patternId,
    show(pattern) {
      wanted = pattern;
      void flush();
    },
    abandon() {
      if (!mayBeShowing) return;
      fetch(urlOf(END, { patternId }), { method: 'DELETE', keepalive: true }).catch(() => {});
    },
  };
}
