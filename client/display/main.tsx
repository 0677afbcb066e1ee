import { createRoot } from 'react-dom/client';
import { createDeviceClock } from '#client/stage/device-clock.ts';
import '#client/ui/fonts.css';
import '#client/ui/tokens.css';
import { readAddress } from './address.ts';
import { Display } from './display.tsx';
import type { LinkState } from './link-state.ts';
import { openLink } from './link.ts';
import './page.css';
import { createServerClock } from './server-clock.ts';

const container = document.getElementById('root');
if (!container) throw new Error('The page has no #root element.');

const root = createRoot(container);
const address = readAddress(location.pathname);
const clock = createServerClock(createDeviceClock().now);

function show(link: LinkState): void {
  const name = link.status === 'playing' ? link.feed.businessName : 'Vitrine';
  document.title = `${name} · ${address.isPrivate ? 'Private feed' : 'Display'}`;
  root.render(<Display address={address} link={link} clock={clock} />);
}

if (address.businessName) {
  show({ status: 'loading' });
  openLink({ business: address.businessName }, clock, show);
} else {
  show({ status: 'failed', fault: 'business-name-required' });
}
