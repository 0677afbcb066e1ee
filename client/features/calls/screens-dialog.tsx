import { clsx } from 'clsx';
import { useState, type ReactElement } from 'react';
import type { Closable } from '#client/common/forms/form-dialog.tsx';
import { mayOpen } from '#client/common/navigation/sections.ts';
import { api, explain } from '#client/data/http.ts';
import { useUser } from '#client/data/session/session.ts';
import { LinkButton } from '#client/ui/buttons/button.tsx';
import dialogStyles from '#client/ui/dialogs/dialog.module.css';
import { Dialog } from '#client/ui/dialogs/dialog.tsx';
import { SelectField } from '#client/ui/fields/select-field.tsx';
import { t } from '#client/ui/language/t.ts';
import type { CallMode, CallScreen } from '#shared/calls/call.ts';
import { CALL_MODES } from '#shared/calls/limits.ts';
import { msg, type Message } from '#shared/core/message.ts';
import { memberMay } from '#shared/identity/permissions.ts';
import { LAYOUTS_PATH, SCREENS_PATH } from '#shared/protocol/pages.ts';
import styles from './calls.module.css';

const MODES: Record<CallMode, Message> = {
  chime: msg('Show calls and chime'),
  silent: msg('Show calls silently'),
  off: msg('Show no calls'),
};

const HINDRANCES: Record<Exclude<CallScreen['state'], 'showing'>, Message> = {
  off: msg('It is left out.'),
  offline: msg('It is offline, so it shows no calls.'),
  dark: msg('It is dark while the shop is closed.'),
  takeover: msg('It is showing an urgent message instead.'),
  'not-ready': msg('It is not ready for calls yet. If that lasts, reload it.'),
};

const SOUNDS: Record<CallScreen['sound'], Message> = {
  allowed: msg('Its browser allows the chime. Check the TV’s volume.'),
  refused: msg('Its browser blocks the chime. Tap the screen or press OK on its remote once.'),
  untried: msg('The first call will test the chime.'),
  none: msg('It shows calls without a sound.'),
};

function hintFor({ state, mode, sound }: CallScreen): Message {
  if (state !== 'showing') return HINDRANCES[state];
  const isQuietPanel = mode === 'chime' && sound === 'none';
  return isQuietPanel ? msg('Another screen of its wall chimes.') : SOUNDS[sound];
}

interface ScreensDialogProps extends Closable {
  shopId: string;
  screens: CallScreen[];
}

export function ScreensDialog({ shopId, screens, onClose }: ScreensDialogProps): ReactElement {
  const user = useUser();
  const mayChange = memberMay(user, 'manage-screens');
  const mayLayOut = mayChange && mayOpen(user, LAYOUTS_PATH);
  return (
    <Dialog title={t('Screens for calls')} onDismiss={onClose}>
      <div className={clsx(dialogStyles.body, styles.screens)}>
        {screens.length === 0 && (
          <p>{t('Calls show on paired screens, and this shop has none yet.')}</p>
        )}
        {screens.map((screen) => (
          <ScreenMode key={screen.id} {...{ shopId, screen, mayChange }} />
        ))}
        {!mayChange && <p className="note">{t('The owner or a manager can change this.')}</p>}
        {mayLayOut && screens.length > 0 && (
          <LinkButton to={`${LAYOUTS_PATH}/new?preset=calls`}>
            {t('Keep the numbers in view')}
          </LinkButton>
        )}
        {mayChange && screens.length === 0 && (
          <LinkButton to={SCREENS_PATH}>{t('Screens')}</LinkButton>
        )}
      </div>
    </Dialog>
  );
}

interface ScreenModeProps {
  shopId: string;
  screen: CallScreen;
  mayChange: boolean;
}

function ScreenMode({ shopId, screen, mayChange }: ScreenModeProps): ReactElement {
  // Shown until the topic has caught up.
  const [chosen, setChosen] = useState<CallMode>();
  const [error, setError] = useState<string>();
  if (chosen === screen.mode) setChosen(undefined);

  function choose(mode: CallMode): void {
    setChosen(mode);
    setError(undefined);
    const input = { shopId, screenId: screen.id, body: { mode } };
    api('PATCH /api/shops/:shopId/call-screens/:screenId', input).catch((failure: unknown) => {
      setChosen(undefined);
      setError(explain(failure));
    });
  }

  return (
    <SelectField
      label={screen.name}
      hint={t(hintFor(screen))}
      error={error}
      disabled={!mayChange}
      value={chosen ?? screen.mode}
      onChange={({ target }) => choose(CALL_MODES[target.selectedIndex] ?? 'chime')}
    >
      {CALL_MODES.map((mode) => (
        <option key={mode} value={mode}>
          {t(MODES[mode])}
        </option>
      ))}
    </SelectField>
  );
}
