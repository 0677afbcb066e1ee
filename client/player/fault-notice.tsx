import type { ReactElement } from 'react';
import { refusalMessage } from '#shared/core/refusal.ts';
import { displayPath, privateFeedPath, SCREEN_PATH } from '#shared/protocol/pages.ts';
import type { Address } from './address.ts';
import type { Fault } from './link/link-state.ts';
import { Notice } from './notice.tsx';

interface FaultNoticeProps {
  fault: Fault;
  address: Address;
}

export function FaultNotice({ fault, address }: FaultNoticeProps): ReactElement {
  const isLimited = address.isPrivate || fault === 'feed-not-public';
  const heading = isLimited ? 'Feed Not Available' : 'Error Loading Display';
  return (
    <Notice isAlert heading={heading}>
      <p>
        <strong>
          {fault === 'feed-not-loaded' ? 'Failed to load feed' : refusalMessage(fault)}
        </strong>
      </p>
      <p>{hintFor(fault, address)}</p>
    </Notice>
  );
}

function hintFor(fault: Fault, { isPrivate }: Address): string {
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
