import { LogOut } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { explain } from '#client/data/http.ts';
import { useSession } from '#client/data/session/session.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { ConfirmDialog } from '#client/ui/dialogs/confirm-dialog.tsx';
import { useHasUnsentChanges } from '#client/ui/guards/leave-guard.tsx';
import { t } from '#client/ui/language/t.ts';
import { useToast } from '#client/ui/status/toast.tsx';

export function SignOutButton(): ReactElement {
  const { signOut, isSigningOut } = useSession();
  const hasUnsentChanges = useHasUnsentChanges();
  const toast = useToast();
  const [wish, setWish] = useState<'once-saved' | 'now'>();
  // If the changes are saved while the question is open, there is nothing left to ask.
  const isDue = wish === 'now' || (wish === 'once-saved' && !hasUnsentChanges);

  useEffect(() => {
    if (!isDue) return;
    void signOut()
      .catch((error: unknown) => toast({ tone: 'error', text: explain(error) }))
      .then(() => setWish(undefined));
  }, [isDue, signOut, toast]);

  return (
    <>
      <Button
        variant="quiet"
        icon={LogOut}
        busy={isSigningOut}
        onClick={() => setWish(hasUnsentChanges ? 'once-saved' : 'now')}
      >
        {t('Sign out')}
      </Button>
      {wish && !isDue && (
        <ConfirmDialog
          title={t('Sign out without saving?')}
          confirmLabel={t('Sign out')}
          cancelLabel={t('Stay')}
          onConfirm={() => setWish('now')}
          onCancel={() => setWish(undefined)}
        >
          {t(
            'Some of your changes have not reached the server. They will be lost if you leave now.',
          )}
        </ConfirmDialog>
      )}
    </>
  );
}
