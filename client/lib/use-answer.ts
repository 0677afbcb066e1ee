import { useEffect, useState } from 'react';
import { explain } from './http.ts';
import { refusalMessage } from '#shared/protocol/refusal.ts';

/** Asks the server one question. Neither field is set until it has replied. */
export function useAnswer<Answer>(ask: () => Promise<Answer>): { answer?: Answer; error?: string } {
  const [state, setState] = useState<{ answer?: Answer; error?: string }>({});
  useEffect(() => {
    ask().then(
      (answer) => setState({ answer }),
      (error: unknown) => setState({ error: explain(error, refusalMessage('internal')) }),
    );
  }, [ask]);
  return state;
}
