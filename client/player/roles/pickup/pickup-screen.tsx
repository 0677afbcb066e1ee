import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Canvas } from '#client/drawing/canvas.tsx';
import { useLook } from '#client/drawing/look.ts';
import { Board } from '#client/stage/numbers/pickup-board.tsx';
import { Notice } from '../../notice.tsx';
import { PairedScreen } from '../../paired/paired-screen.tsx';
import type { PairedView } from '../../paired/paired-session.ts';
import { useTopic } from '../use-topic.ts';

const STAND_OUT_MS = 20_000;

/** The numbers that have just become ready. Those in the first list were ready already. */
function useNewlyReady(ready: number[] | undefined): number[] {
  const known = useRef(ready);
  const [newlyReady, setNewlyReady] = useState<number[]>([]);

  useEffect(() => {
    const before = known.current;
    known.current = ready;
    const added = before && ready ? ready.filter((number) => !before.includes(number)) : [];
    if (added.length === 0) return;
    setNewlyReady((others) => [...others, ...added]);
    setTimeout(() => setNewlyReady((all) => all.slice(added.length)), STAND_OUT_MS);
  }, [ready]);

  return newlyReady;
}

export function PickupScreen(view: PairedView): ReactElement {
  const { mode, reportInstead } = view;
  const { t } = useLook();
  const { value: board, isCurrent } = useTopic(view, 'pickup');
  const newlyReady = useNewlyReady(board?.ready);
  useEffect(() => reportInstead('pickup'), [reportInstead]);

  const face =
    board && isCurrent ? (
      <Canvas>
        {(size) => <Board isSigned board={board} newlyReady={newlyReady} {...size} />}
      </Canvas>
    ) : (
      <Notice heading={t('This screen is offline')} isBusy>
        <p>{t('Please ask at the counter about your order.')}</p>
      </Notice>
    );
  return <PairedScreen {...view}>{mode.kind === 'feed' && face}</PairedScreen>;
}
