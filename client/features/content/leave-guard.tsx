import { useEffect, type ReactElement } from 'react';
import { useBlocker } from 'react-router';
import { ConfirmDialog } from '#client/ui/confirm-dialog.tsx';
import { CONTENT_PATH, SCHEDULE_PATH } from './paths.ts';

/** While active, asks before the tab closes or leaves the feed's pages. */
export function LeaveGuard({ active }: { active: boolean }): ReactElement | null {
  const blocker = useBlocker(
    ({ nextLocation }) => active && ![CONTENT_PATH, SCHEDULE_PATH].includes(nextLocation.pathname),
  );

  useEffect(() => {
    if (!active) return undefined;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [active]);

  // The changes were saved while the question was open, or just after the click.
  useEffect(() => {
    if (!active && blocker.state === 'blocked') blocker.proceed();
  }, [active, blocker]);

  if (blocker.state !== 'blocked') return null;
  return (
    <ConfirmDialog
      title="Leave without saving?"
      confirmLabel="Leave"
      cancelLabel="Stay"
      onConfirm={blocker.proceed}
      onCancel={blocker.reset}
    >
      Some of your changes have not reached the server. They will be lost if you leave now.
    </ConfirmDialog>
  );
}
