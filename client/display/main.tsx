import { createRoot } from 'react-dom/client';
import '#client/ui/fonts.css';
import '#client/ui/tokens.css';
import { readAddress } from './address.ts';
import { Display } from './display.tsx';
import { FaultNotice } from './fault-notice.tsx';
import { createOfflineStore } from './offline/store.ts';
import './page.css';
import { Screen } from './screen.tsx';
import { startSession, type View } from './session.ts';
import { keepAwake } from './wake-lock.ts';

const container = document.getElementById('root');
if (!container) throw new Error('The page has no #root element.');

const root = createRoot(container);
const address = readAddress(location.pathname);

function setTitle(name = 'Vitrine'): void {
  document.title = `${name} · ${address.isPrivate ? 'Private feed' : 'Display'}`;
}

function show(view: View): void {
  setTitle(view.link.status === 'playing' ? view.link.feed.businessName : undefined);
  root.render(
    <Screen>
      <Display address={address} view={view} />
    </Screen>,
  );
}

if (address.businessName) {
  const store = createOfflineStore(`business ${address.businessName.toLowerCase()}`);
  startSession({ auth: { business: address.businessName }, store, show });
  keepAwake();
} else {
  setTitle();
  root.render(<FaultNotice fault="business-name-required" address={address} />);
}
