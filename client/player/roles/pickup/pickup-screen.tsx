import { useEffect, type ReactElement } from 'react';
import { Canvas } from '#client/drawing/canvas.tsx';
import { useLook } from '#client/drawing/look.ts';
import { Board } from '#client/stage/numbers/pickup-board.tsx';
import { useOrders } from '../../calls/use-orders.ts';
import { Notice } from '../../notice.tsx';
import { PairedScreen } from '../../paired/paired-screen.tsx';
import type { PairedView } from '../../paired/paired-session.ts';

export function PickupScreen(view: PairedView): ReactElement {
  const { mode, reportInstead } = view;
  const { t } = useLook();
  const orders = useOrders(view);
  useEffect(() => reportInstead('pickup'), [reportInstead]);

  if (view.feedView.layout) return <PairedScreen {...view} />;
  const face = orders ? (
    <Canvas>{(size) => <Board isSigned {...orders} {...size} />}</Canvas>
  ) : (
    <Notice heading={t('This screen is offline')} isBusy>
      <p>{t('Please ask at the counter about your order.')}</p>
    </Notice>
  );
  return <PairedScreen {...view}>{mode.kind === 'feed' && face}</PairedScreen>;
}
