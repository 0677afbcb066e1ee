import type { ReactElement } from 'react';
import { ErrorBoundary } from '#client/stage/error-boundary.tsx';
import { Player } from '#client/stage/player.tsx';
import { PricesContext } from '#client/drawing/prices.ts';
import { refusalMessage } from '#shared/core/refusal.ts';
import { displayPath, privateFeedPath, SCREEN_PATH } from '#shared/protocol/pages.ts';
import type { Address } from './address.ts';
import type { Fault } from './link/link-state.ts';
import { Notice } from './notice.tsx';
import type { View } from './session.ts';
import { t } from '#client/ui/language/t.ts';

interface DisplayProps {
  /** A paired screen has none, and shows no counter, countdown or buttons. */
  address?: Address;
  view: View;
  /** In place of the notice that nothing is on air. */
  empty?: ReactElement;
}

export function Display({ address, view, empty }: DisplayProps): ReactElement {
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
              bare={!address}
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

export function FaultNotice({ fault, address }: { fault: Fault; address?: Address }): ReactElement {
  const isLimited = address?.isPrivate || fault === 'feed-not-public';
  const heading = isLimited ? 'Feed Not Available' : 'Error Loading Display';
  return (
    <Notice isAlert heading={heading}>
      <p>
        <strong>
          {fault === 'feed-not-loaded' ? 'Failed to load feed' : t(refusalMessage(fault))}
        </strong>
      </p>
      <p>{hintFor(fault, address?.isPrivate)}</p>
    </Notice>
  );
}

function hintFor(fault: Fault, isPrivate?: boolean): string {
  switch (fault) {
    case 'business-name-required': {
      const example = (isPrivate ? privateFeedPath : displayPath)('yourbusiness');
      return `Put your business’s name in the address, as in ${example}.`;
    }
    case 'business-not-found':
      return 'Check the name in the address. You can copy the exact link from your content page.';
    case 'feed-not-public':
      return `To pair this screen, open ${location.host}${SCREEN_PATH} on it.`;
    case 'feed-not-loaded':
      return 'Check this screen’s network connection. It keeps trying, and will start by itself.';
  }
}
