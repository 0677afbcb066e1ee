import type { ReactElement } from 'react';
import { OnPanels } from '#client/drawing/on-panels.tsx';
import { CalledNumbers } from '#client/stage/numbers/called-numbers.tsx';
import { NoNumbers } from '#client/stage/numbers/phrase.tsx';
import { Board } from '#client/stage/numbers/pickup-board.tsx';
import { msg } from '#shared/core/message.ts';
import type { Shown } from '#shared/layouts/layout.ts';
import type { PairedView } from '../paired/paired-session.ts';
import { useOrders } from './use-orders.ts';
import { useShowing } from './use-showing.ts';

const ASK = msg('Please ask at the counter about your order.');
const LISTEN = msg('Please listen for your number.');
const WAIT = msg('Your number will be called here.');

/** What fills a zone that shows numbers instead of a feed. */
export function NumbersZone(props: { view: PairedView; shows: Shown }): ReactElement {
  const { view, shows } = props;
  if (shows === 'calls') return <CallsFace {...view} />;
  // A zone that goes stops the topic for the whole screen, so any other has to ask again.
  const count = view.feedView.layout?.zones.filter((zone) => zone.shows === shows).length;
  return <PickupFace key={count} {...view} />;
}

function PickupFace(view: PairedView): ReactElement {
  const orders = useOrders(view);
  return (
    <OnPanels>
      {(size) => (orders ? <Board {...orders} {...size} /> : <NoNumbers message={ASK} />)}
    </OnPanels>
  );
}

function CallsFace(view: PairedView): ReactElement {
  const { called, current, callMode } = useShowing(view);
  // A number that has stopped changing would make people miss their turn.
  const isLive = view.socket.connected && callMode !== 'off';
  const [call, ...earlier] = isLive ? called : [];
  return (
    <OnPanels>
      {(size) =>
        call ? (
          <CalledNumbers call={call} earlier={earlier} isFresh={Boolean(current)} {...size} />
        ) : (
          <NoNumbers message={isLive ? WAIT : LISTEN} />
        )
      }
    </OnPanels>
  );
}
