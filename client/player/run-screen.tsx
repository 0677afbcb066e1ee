import type { ReactElement } from 'react';
import { DAY_MS } from '#shared/schedule/zone.ts';
import { KIOSK_BROWSERS } from '#shared/screens/limits.ts';
import { ROLE_PATHS } from '#shared/protocol/pages.ts';
import type { ScreenRole } from '#shared/screens/screen.ts';
import type { Device } from './device.ts';
import { draw } from './draw.ts';
import { Notice } from './notice.tsx';
import { PairedScreen } from './paired/paired-screen.tsx';
import { startPairedSession, type PairedView } from './paired/paired-session.ts';
import { discardToken, findToken, saveToken } from './paired/screen-token.ts';
import { storedToken, tokenInAddress } from './paired/screen-token.ts';
import { awaitPairing, checkPairing } from './pairing/await-pairing.ts';
import { PairingPage, type Removal } from './pairing/pairing-page.tsx';
import { resumeLastUploads } from './play-log/final-upload.ts';
import { Screen } from './screen.tsx';
import { ignore } from './guards.ts';

/** Each role has a page of its own, so that a screen loads no code that it has no use for. */
export interface Role {
  name: ScreenRole;
  render: (view: PairedView) => ReactElement;
}

/** The life of `/screen`: show a code until paired, play until removed, and round again. */
export function runScreen(device: Device, role: Role): void {
  function pageFor(view: PairedView): ReactElement {
    const wanted = view.setup?.role ?? role.name;
    if (wanted === role.name) return role.render(view);
    const isTooOld = !openRolePage(wanted);
    if (isTooOld) view.reportInstead('unsupported');
    return (
      <PairedScreen {...view}>
        {isTooOld && view.mode.kind === 'feed' && (
          <Notice heading="This browser is too old for a kiosk">
            <p>It needs {KIOSK_BROWSERS}.</p>
          </Notice>
        )}
      </PairedScreen>
    );
  }

  function play(token: string): void {
    startPairedSession({
      token,
      device,
      show: (view) => draw(`${view.setup?.name ?? 'Vitrine'} · Screen`, pageFor(view)),
      onRemoved() {
        const removal = token === tokenInAddress() ? 'link-revoked' : 'removed';
        discardToken(token);
        begin(removal);
      },
    });
  }

  async function pair(removal?: Removal): Promise<void> {
    const token = await awaitPairing({
      onNewCode: device.updater.check,
      show: (state) =>
        draw(
          'Pair this screen · Vitrine',
          <Screen>
            <PairingPage {...state} removal={removal} />
          </Screen>,
        ),
    });
    saveToken(token);
    play(token);
  }

  function begin(removal?: Removal): void {
    const token = findToken();
    if (token) play(token);
    else void pair(removal);
  }

  function renewCookie(): void {
    const token = storedToken();
    if (token) checkPairing(token).catch(ignore);
  }

  // A link that is opened over this page changes only the part after #, which loads nothing.
  window.addEventListener('hashchange', () => location.reload());
  resumeLastUploads();
  begin();
  renewCookie();
  setInterval(renewCookie, DAY_MS);
}

/** False if this browser could not run that page. */
function openRolePage(role: ScreenRole): boolean {
  // Popovers came last of all that the ordering components need.
  if (role === 'kiosk' && !('popover' in document.body)) return false;
  // An offline start can find another role's page at this address, and would do so again.
  if (location.pathname !== ROLE_PATHS[role]) {
    location.replace(ROLE_PATHS[role] + location.search + location.hash);
  }
  return true;
}
