import { LogOut } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { useSession } from '#client/data/session/session.ts';
import type { useAction } from '#client/data/use-action.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { useToast } from '#client/ui/status/toast.tsx';

export function SignOutButton({ busy, error, run }: ReturnType<typeof useAction>): ReactElement {
  const { send } = useSession();
  const toast = useToast();
  useEffect(() => {
    if (error) toast({ tone: 'error', text: error });
  }, [error, toast]);

  const signOut = (): void => run(() => send('POST /api/auth/logout'));
  return (
    <Button variant="quiet" icon={LogOut} busy={busy} onClick={signOut}>
      Sign out
    </Button>
  );
}
