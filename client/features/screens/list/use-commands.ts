import { RotateCw, ScanEye } from 'lucide-react';
import { explain } from '#client/data/http.ts';
import type { Action } from '#client/ui/buttons/menu.tsx';
import { useToast } from '#client/ui/status/toast.tsx';
import type { Command } from '#shared/screens/screen.ts';
import type { Target } from '../task.ts';

/** Identify and reload, which lose nothing and so ask no question. */
export function useCommands({ act, name }: Target, labelSuffix = ''): Action[] {
  const toast = useToast();
  const send = (kind: Command['kind'], text: string): void => {
    act({ kind }).then(
      () => toast({ text }),
      (error: unknown) => toast({ tone: 'error', text: explain(error) }),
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
