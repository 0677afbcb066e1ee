import type { ReactElement } from 'react';
import { ErrorBoundary } from '#client/stage/error-boundary.tsx';
import { Player } from '#client/stage/player.tsx';
import { PricesContext } from '#client/drawing/prices.ts';
import type { Address } from './address.ts';
import { FaultNotice } from './fault-notice.tsx';
import { Notice } from './notice.tsx';
import type { View } from './session.ts';

interface DisplayProps {
  address: Address;
  view: View;
  bare?: boolean;
  /** In place of the notice that nothing is on air. */
  empty?: ReactElement;
}

export function Display({ address, view, bare, empty }: DisplayProps): ReactElement {
  const { link, prices, ...player } = view;
  switch (link.status) {
    case 'loading':
      return <Notice heading="Loading display…" isBusy />;
    case 'failed':
      return <FaultNotice fault={link.fault} address={address} />;
    case 'playing': {
      const { id, anchor, businessName } = link.feed;
      const noContent = (
        <Notice name={businessName} heading="No Content Available">
          <p>Announcements and videos appear here as soon as they go on air.</p>
        </Notice>
      );
      return (
        <ErrorBoundary
          fallback={<Notice name={businessName} heading="Back in a moment" />}
          // A newer build may be the cure.
          onError={view.onBetweenItems}
        >
          <h1 className="visually-hidden">Announcements and videos</h1>
          <PricesContext value={prices}>
            <Player
              key={id}
              anchor={anchor}
              bare={bare}
              empty={empty ?? noContent}
              windowKeys
              {...player}
            />
          </PricesContext>
        </ErrorBoundary>
      );
    }
  }
}
