import type { ComponentProps, ReactElement } from 'react';
import { useAction } from '#client/lib/use-action.ts';
import { Button } from '#client/ui/button.tsx';

type MoveButtonProps = ComponentProps<typeof Button> & { onMove: () => Promise<void> };

export function MoveButton({ onMove, ...button }: MoveButtonProps): ReactElement {
  const { busy, run } = useAction();
  return (
    <Button
      {...button}
      busy={busy}
      onClick={({ detail: clickCount }) => {
        // By the second tap of a double, the next order may have slid under the finger.
        if (clickCount !== 2) run(onMove);
      }}
    />
  );
}
