import type { ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import '#client/ui/fonts.css';
import '#client/ui/tokens.css';
import { pageAt } from '#shared/protocol/pages.ts';
import { readAddress } from './address.ts';
import { startDevice } from './device.ts';
import { Display } from './display.tsx';
import { FaultNotice } from './fault-notice.tsx';
import { createOfflineStore } from './offline/store.ts';
import './page.css';
import { runScreen } from './run-screen.tsx';
import { Screen } from './screen.tsx';
import { startSession, type View } from './session.ts';

const container = document.getElementById('root');
if (!container) throw new Error('The page has no #root element.');

const root = createRoot(container);
const address = readAddress(location.pathname);
const kindOfPage = address.isPrivate ? 'Private feed' : 'Display';

function draw(title: string, page: ReactElement): void {
  document.title = title;
  root.render(page);
}

function show(view: View): void {
  const name = view.link.status === 'playing' ? view.link.feed.businessName : 'Vitrine';
  draw(
    `${name} · ${kindOfPage}`,
    <Screen>
      <Display address={address} view={view} />
    </Screen>,
  );
}

if (pageAt(location.pathname).kind === 'screen') {
  runScreen(startDevice(), draw);
} else if (address.businessName) {
  const store = createOfflineStore(`business ${address.businessName.toLowerCase()}`);
  const auth = { business: address.businessName };
  show(startSession({ auth, device: startDevice(), store, show }).getView());
} else {
  draw(`Vitrine · ${kindOfPage}`, <FaultNotice fault="business-name-required" address={address} />);
}
