import { RotateCw, ScanEye } from 'lucide-react';
import { explain, request } from '#client/data/http.ts';
import type { Action } from '#client/ui/buttons/more-actions.tsx';
import { useToast } from '#client/ui/status/toast.tsx';
import { refusalMessage } from '#shared/core/refusal.ts';
import type { Command } from '#shared/screens/screen.ts';
import type { Target } from '../task.ts';

/** Identify and reload, which lose nothing and so ask no question. */
export function useCommands(
  { path, name }: Pick<Target, 'path' | 'name'>,
  labelSuffix = '',
): Action[] {
  const toast = useToast();
  const send = (kind: Command['kind'], text: string): void => {
    request('POST', `${path}/actions`, { kind }).then(
      () => toast({ text }),
      (error: unknown) =>
        toast({ tone: 'error', text: explain(error, refusalMessage('internal')) }),
    );
  };
  return [
    {
      label: `Identify${labelSuffix}`,
      icon: ScanEye,
      run: () => send('identify', `Identify sent to ${name}`),
    },
    {
      label: `Reload${labelSuffix}`,
      icon: RotateCw,
      run: () => send('reload', `Reload sent to ${name}`),
    },
  ];
}
