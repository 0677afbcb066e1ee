import type { ComponentProps, ReactElement } from 'react';
import { useAction } from '#client/data/use-action.ts';
import { Button } from '#client/ui/buttons/button.tsx';

type MoveButtonProps = ComponentProps<typeof Button> & { onMove: () => Promise<void> };

export function MoveButton({ onMove, ...button }: MoveButtonProps): ReactElement {
  const { busy, run } = useAction();
  return <Button {...button} busy={busy} onClick={() => run(onMove)} />;
}
