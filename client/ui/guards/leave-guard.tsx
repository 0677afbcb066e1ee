import { createContext, use, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { NavigationType, useBlocker } from 'react-router';
import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { ConfirmDialog } from '../dialogs/confirm-dialog.tsx';
import { topDialog } from '../dialogs/dialog.tsx';
import { t } from '../language/t.ts';

/** The paths on which unsent changes are kept, while there are any. */
type SafePaths = readonly string[] | undefined;

const NO_PATHS: readonly string[] = [];

const EARLIER_UNSAVED = msg(
  'Your earlier changes are not saved yet. Please try again once they are.',
);

const GuardContext = createContext<[SafePaths, (paths: SafePaths) => void]>([undefined, () => {}]);

export function useHasUnsentChanges(): boolean {
  return use(GuardContext)[0] !== undefined;
}

/** Returns a check for a request that unsent changes would land after, and might undo. */
export function useRequireSaved(): () => void {
  const hasUnsentChanges = useHasUnsentChanges();
  return () => {
    if (hasUnsentChanges) throw new Refusal('invalid-input', EARLIER_UNSAVED);
  };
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

function topPopup(): Element | undefined {
  return document.querySelector('[role="menu"][data-open]') ?? topDialog();
}

/**
 * Makes Back dismiss an open menu or dialog instead of changing the page behind it, and asks before
 * unsent changes are left. One component does both, because a router takes only one blocker.
 */
export function LeaveGuard({ children }: { children: ReactNode }): ReactElement {
  const state = useState<SafePaths>();
  const [safePaths] = state;
  const [isBackFromPopup, setBackFromPopup] = useState(false);
  const blocker = useBlocker(({ historyAction, currentLocation, nextLocation }) => {
    const isBack = historyAction === NavigationType.Pop && topPopup() !== undefined;
    setBackFromPopup(isBack);
    const { pathname } = nextLocation;
    const isLeaving = pathname !== currentLocation.pathname && !safePaths?.includes(pathname);
    return isBack || (safePaths !== undefined && isLeaving);
  });

  useEffect(() => {
    if (blocker.state !== 'blocked') return;
    if (isBackFromPopup) {
      blocker.reset();
      topPopup()?.dispatchEvent(new Event('cancel', { cancelable: true }));
    } else if (!safePaths) {
      // The changes were saved while the question was open, or just after the click.
      blocker.proceed();
    }
  }, [blocker, isBackFromPopup, safePaths]);

  return (
    <GuardContext value={state}>
      {children}
      {blocker.state === 'blocked' && !isBackFromPopup && (
        <ConfirmDialog
          title={t('Leave without saving?')}
          confirmLabel={t('Leave')}
          cancelLabel={t('Stay')}
          onConfirm={blocker.proceed}
          onCancel={blocker.reset}
        >
          {t(
            'Some of your changes have not reached the server. They will be lost if you leave now.',
          )}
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
