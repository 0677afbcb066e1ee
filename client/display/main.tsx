import { pageAt } from '#shared/protocol/pages.ts';
import { readAddress } from './address.ts';
import { startDevice } from './device.ts';
import { Display } from './display.tsx';
import { createDraw } from './draw.ts';
import { FaultNotice } from './fault-notice.tsx';
import { createOfflineStore } from './offline/store.ts';
import { PairedScreen } from './paired/paired-screen.tsx';
import { runScreen } from './run-screen.tsx';
import { Screen } from './screen.tsx';
import { startSession, type View } from './session.ts';

const draw = createDraw();
const address = readAddress(location.pathname);
const kindOfPage = address.isPrivate ? 'Private feed' : 'Display';

function show(view: View): void {
  const name = view.link.status === 'playing' ? view.link.feed.businessName : 'Vitrine';
  draw(
    `${name} · ${kindOfPage}`,
    <Screen>
      <Display address={address} view={view} />
    </Screen>,
  );
}

if (!('businessName' in pageAt(location.pathname))) {
  runScreen(startDevice(), draw, { name: 'display', faceOf: (view) => <PairedScreen {...view} /> });
} else if (address.businessName) {
  const store = createOfflineStore(`business ${address.businessName.toLowerCase()}`);
  const auth = { business: address.businessName };
  show(startSession({ auth, device: startDevice(), store, show }).getView());
} else {
  draw(`Vitrine · ${kindOfPage}`, <FaultNotice fault="business-name-required" address={address} />);
}
