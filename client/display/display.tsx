import type { ReactElement } from 'react';
import { Player } from '#client/stage/player.tsx';
import type { Clock } from '#shared/playback/clock.ts';
import type { Address } from './address.ts';
import { FaultNotice } from './fault-notice.tsx';
import type { LinkState } from './link-state.ts';
import { Notice } from './notice.tsx';

interface DisplayProps {
  address: Address;
  link: LinkState;
  clock: Clock;
}

export function Display({ address, link, clock }: DisplayProps): ReactElement {
  switch (link.status) {
    case 'loading':
      return <Notice heading="Loading display…" isBusy />;
    case 'failed':
      return <FaultNotice fault={link.fault} address={address} />;
    case 'playing': {
      const { items, timeZone, businessName } = link.feed;
      const empty = (
        <Notice name={businessName} heading="No Content Available">
          <p>Announcements and videos appear here as soon as they go on air.</p>
        </Notice>
      );
      return (
        <>
          <h1 className="visually-hidden">Announcements and videos</h1>
          <Player items={items} timeZone={timeZone} clock={clock} empty={empty} windowKeys />
        </>
      );
    }
  }
}
