import { useEffect, type ReactElement, type ReactNode } from 'react';
import { Canvas } from '#client/drawing/canvas.tsx';
import { useLook } from '#client/drawing/look.ts';
import { Board } from '#client/stage/numbers/pickup-board.tsx';
import { useOrders } from '../../calls/use-orders.ts';
import { Notice } from '../../notice.tsx';
import { PairedScreen } from '../../paired/paired-screen.tsx';
import type { PairedView } from '../../paired/paired-session.ts';

/** No item ever ends here to make room for an update, which costs the numbers only a blink. */
const UPDATE_MS = 15_000;

export function PickupScreen(view: PairedView): ReactElement {
  const { feedView, setup, reportInstead } = view;
  useEffect(() => reportInstead('pickup'), [reportInstead]);
  // At the start, the whole board would flash before the layout.
  const { layout } = feedView.feeds.length === 0 && setup?.layout ? setup : feedView;
  return <PairedScreen {...view}>{layout ? undefined : <WholeBoard {...view} />}</PairedScreen>;
}

function WholeBoard(view: PairedView): ReactNode {
  const { t } = useLook();
  const orders = useOrders(view);
  const { onBetweenItems } = view.feedView;
  useEffect(() => {
    const timer = setInterval(() => onBetweenItems?.(), UPDATE_MS);
    return () => clearInterval(timer);
  }, [onBetweenItems]);

  if (view.mode.kind !== 'feed') return null;
  return orders ? (
    <Canvas>{(size) => <Board isSigned {...orders} {...size} />}</Canvas>
  ) : (
    <Notice heading={t('This screen is offline')} isBusy>
      <p>{t('Please ask at the counter about your order.')}</p>
    </Notice>
  );
}
