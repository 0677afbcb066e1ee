import { useState } from 'react';
import { refusalMessage } from '#shared/core/refusal.ts';
import { explain } from './http.ts';

interface Action {
  busy: boolean;
  error?: string;
  run: (task: () => Promise<void>, fallback?: string) => void;
}

/** Runs one request at a time, and keeps the reason why the last one failed. */
export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, 'run'>>({ busy: false });
  return {
    ...state,
    run(task, fallback = refusalMessage('internal')) {
      if (state.busy) return;
      setState({ busy: true });
      task().then(
        () => setState({ busy: false }),
        (error: unknown) => setState({ busy: false, error: explain(error, fallback) }),
      );
    },
  };
}
