import type { ReactElement } from 'react';
import { importListed } from '#client/data/import-listed.ts';
import { useLook } from '#client/drawing/look.ts';
import { msg } from '#shared/core/message.ts';
import { DAY_MS } from '#shared/schedule/zone.ts';
import { KIOSK_BROWSERS } from '#shared/screens/limits.ts';
import { ROLE_PATHS } from '#shared/protocol/pages.ts';
import type { ScreenRole } from '#shared/screens/screen.ts';
import type { Device } from './device.ts';
import { draw, drawBlank } from './draw.tsx';
import { Notice } from './notice.tsx';
import { PairedScreen } from './paired/paired-screen.tsx';
import { startPairedSession, type PairedView } from './paired/paired-session.ts';
import { discardToken, findToken, saveToken } from './paired/screen-token.ts';
import { storedToken, tokenInAddress } from './paired/screen-token.ts';
import { checkPairing } from './pairing/ask-server.ts';
import type { Removal } from './pairing/pairing-page.tsx';
import { resumeLastUploads } from './play-log/final-upload.ts';
import { ignore } from './guards.ts';

const RETRY_MS = 5000;

/** Each role has a page of its own, so that a screen loads no code that it has no use for. */
export interface Role {
  name: ScreenRole;
  render: (view: PairedView) => ReactElement;
}

/** The life of `/screen`: show a code until paired, play until removed, and round again. */
export function runScreen(device: Device, role: Role): void {
  function pageFor(view: PairedView): ReactElement {
    const wanted = view.setup?.role ?? role.name;
    if (wanted === role.name && canRun(wanted)) return role.render(view);
    const isTooOld = !openRolePage(wanted);
    if (isTooOld) view.reportInstead('unsupported');
    return (
      <PairedScreen {...view}>
        {isTooOld && view.mode.kind === 'feed' && <TooOldForKiosk />}
      </PairedScreen>
    );
  }

  function play(token: string): void {
    startPairedSession({
      token,
      device,
      show: (view) => draw(view.feedView.look, [view.setup?.name, msg('Screen')], pageFor(view)),
      onRemoved() {
        const removal = token === tokenInAddress() ? 'link-revoked' : 'removed';
        discardToken(token);
        begin(removal);
      },
    });
  }

  /** A screen that is paired never loads the code for this. */
  async function pair(removal?: Removal): Promise<void> {
    drawBlank();
    const code = await importListed('pairing', () => import('./pairing/pair.tsx')).catch(ignore);
    if (!code) {
      // An upgrade may have removed this build's files.
      device.updater.check();
      return void setTimeout(() => void pair(removal), RETRY_MS);
    }
    const token = await code.pair(device.updater.check, removal);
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

function TooOldForKiosk(): ReactElement {
  const { t } = useLook();
  return (
    <Notice heading={t('This browser is too old for a kiosk')}>
      <p>{t('It needs {browsers} or newer.', { browsers: KIOSK_BROWSERS })}</p>
    </Notice>
  );
}

// Popovers came last of all that the ordering components need.
const canRun = (role: ScreenRole): boolean => role !== 'kiosk' || 'popover' in document.body;

/** False if this browser could not run that page. */
function openRolePage(role: ScreenRole): boolean {
  if (!canRun(role)) return false;
  // An offline start can find another role's page at this address, and would do so again.
  if (location.pathname !== ROLE_PATHS[role]) {
    location.replace(ROLE_PATHS[role] + location.search + location.hash);
  }
  return true;
}
