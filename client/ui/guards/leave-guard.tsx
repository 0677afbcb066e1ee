import { createContext, use, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { NavigationType, useBlocker } from 'react-router';
import { ConfirmDialog } from '../dialogs/confirm-dialog.tsx';
import { topDialog } from '../dialogs/dialog.tsx';

/** The paths on which unsent changes are kept, while there are any. */
type SafePaths = readonly string[] | undefined;

const NO_PATHS: readonly string[] = [];

const GuardContext = createContext<[SafePaths, (paths: SafePaths) => void]>([undefined, () => {}]);

export function useHasUnsentChanges(): boolean {
  return use(GuardContext)[0] !== undefined;
}

/** While active, asks before the tab closes or goes anywhere but `safePaths`, a constant. */
export function useLeaveGuard(isActive: boolean, safePaths = NO_PATHS): void {
  const [, setSafePaths] = use(GuardContext);
  useUnloadWarning(isActive);
  useEffect(() => {
    if (!isActive) return undefined;
    setSafePaths(safePaths);
    return () => setSafePaths(undefined);
  }, [isActive, safePaths, setSafePaths]);
}

/**
 * Makes Back dismiss an open dialog instead of changing the page behind it, and asks before unsent
 * changes are left. One component does both, because a router takes only one blocker.
 */
export function LeaveGuard({ children }: { children: ReactNode }): ReactElement {
  const state = useState<SafePaths>();
  const [safePaths] = state;
  const [isBackFromDialog, setBackFromDialog] = useState(false);
  const blocker = useBlocker(({ historyAction, currentLocation, nextLocation }) => {
    const isBack = historyAction === NavigationType.Pop && topDialog() !== undefined;
    setBackFromDialog(isBack);
    const { pathname } = nextLocation;
    const isLeaving = pathname !== currentLocation.pathname && !safePaths?.includes(pathname);
    return isBack || (safePaths !== undefined && isLeaving);
  });

  useEffect(() => {
    if (blocker.state !== 'blocked') return;
    if (isBackFromDialog) {
      blocker.reset();
      topDialog()?.dispatchEvent(new Event('cancel', { cancelable: true }));
    } else if (!safePaths) {
      // The changes were saved while the question was open, or just after the click.
      blocker.proceed();
    }
  }, [blocker, isBackFromDialog, safePaths]);

  return (
    <GuardContext value={state}>
      {children}
      {blocker.state === 'blocked' && !isBackFromDialog && (
        <ConfirmDialog
          title="Leave without saving?"
          confirmLabel="Leave"
          cancelLabel="Stay"
          onConfirm={blocker.proceed}
          onCancel={blocker.reset}
        >
          Some of your changes have not reached the server. They will be lost if you leave now.
        </ConfirmDialog>
      )}
    </GuardContext>
  );
}

/** While active, the browser asks before the tab closes, reloads or goes to another site. */
export function useUnloadWarning(isActive: boolean): void {
  useEffect(() => {
    if (!isActive) return undefined;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [isActive]);
}
