import { pageAt } from '#shared/protocol/pages.ts';
import { readAddress } from './address.ts';
import { startDevice } from './device.ts';
import { Display, FaultNotice } from './display.tsx';
import { draw } from './draw.ts';
import type { Mode } from './paired/mode.ts';
import { PairedScreen } from './paired/paired-screen.tsx';
import { LargeMessage } from './paired/large-message.tsx';
import { startPublicSession } from './public-session.ts';
import { runScreen } from './run-screen.tsx';
import { Screen } from './screen.tsx';
import type { View } from './session.ts';

const address = readAddress(location.pathname);
const kindOfPage = address.isPrivate ? 'Private feed' : 'Display';

function show(view: View, mode: Mode): void {
  const name = view.link.status === 'playing' ? view.link.feed.businessName : 'Vitrine';
  draw(
    `${name} · ${kindOfPage}`,
    <Screen>
      {mode.kind === 'takeover' ? (
        <LargeMessage kind="takeover" title={mode.message.title} body={mode.message.body} />
      ) : (
        <Display address={address} view={view} />
      )}
    </Screen>,
  );
}

if (!('businessName' in pageAt(location.pathname))) {
  runScreen(startDevice(), { name: 'display', render: (view) => <PairedScreen {...view} /> });
} else if (address.businessName) {
  startPublicSession(address.businessName, startDevice(), show);
} else {
  draw(`Vitrine · ${kindOfPage}`, <FaultNotice fault="business-name-required" address={address} />);
}
