import { useCallback, useEffect, useRef, useState } from 'react';
import { refusalMessage } from '#shared/core/refusal.ts';
import { explain } from './http.ts';

interface Asked<Answer> {
  answer?: Answer;
  error?: string;
  /** The last answer stays meanwhile. Of several on their way, only the newest counts. */
  askAgain: () => void;
}

/** Asks the server one question. Neither `answer` nor `error` is set until it has replied. */
export function useAnswer<Answer>(ask: () => Promise<Answer>): Asked<Answer> {
  const [state, setState] = useState<{ answer?: Answer; error?: string }>({});
  const newest = useRef(0);
  const askAgain = useCallback(() => {
    const turn = ++newest.current;
    ask().then(
      (answer) => turn === newest.current && setState({ answer }),
      (failure: unknown) => {
        const error = explain(failure, refusalMessage('internal'));
        if (turn === newest.current) setState(({ answer }) => ({ answer, error }));
      },
    );
  }, [ask]);
  useEffect(askAgain, [askAgain]);
  return { ...state, askAgain };
}
