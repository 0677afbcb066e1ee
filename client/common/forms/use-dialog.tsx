import { useState, type ComponentType, type ReactElement } from 'react';
import { followingLanguage } from '#client/ui/language/spoken.tsx';
import type { Closable } from './form-dialog.tsx';

export type OpenDialog = <Props>(Dialog: ComponentType<Props & Closable>, props: Props) => void;

/** Holds a page's one dialog: what to draw, and how to open another in its place. */
export function useDialog(onClosed?: () => void): [ReactElement | undefined, OpenDialog] {
  const [shown, show] = useState<ReactElement>();

  const open: OpenDialog = (Dialog, props) => {
    const Shown = followingLanguage(() => <Dialog {...props} onClose={close} />);
    const dialog = <Shown />;
    function close(): void {
      // It may have opened the next, as adding a screen leads to its link.
      show((current) => (current === dialog ? undefined : current));
      onClosed?.();
    }
    show(dialog);
  };
  return [shown, open];
}
