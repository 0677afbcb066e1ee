import { useEffect, type ReactElement } from 'react';
import { Canvas } from '#client/drawing/canvas.tsx';
import { Notice } from '../../notice.tsx';
import { PairedScreen } from '../../paired/paired-screen.tsx';
import type { PairedView } from '../../paired/paired-session.ts';
import { useTopic } from '../use-topic.ts';
import { Board } from './board.tsx';
import { useNewlyReady } from './use-newly-ready.ts';

export function PickupScreen(view: PairedView): ReactElement {
  const { mode, reportInstead } = view;
  const { value: board, isCurrent } = useTopic(view, 'pickup');
  const newlyReady = useNewlyReady(board?.ready);
  useEffect(() => reportInstead('pickup'), [reportInstead]);

  const face =
    board && isCurrent ? (
      <Canvas>{(size) => <Board board={board} newlyReady={newlyReady} {...size} />}</Canvas>
    ) : (
      <Notice heading="This screen is offline" isBusy>
        <p>Please ask at the counter about your order.</p>
      </Notice>
    );
  return <PairedScreen {...view}>{mode.kind === 'feed' && face}</PairedScreen>;
}
