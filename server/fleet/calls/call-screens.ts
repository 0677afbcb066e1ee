import type { ScreenPresence } from '#server/fleet/presence/service.ts';
import type { ScreenRecord } from '#server/fleet/screens/service.ts';
import type { CallMode, CallScreen, ShopCalls } from '#shared/calls/call.ts';

/** The lower, the likelier to be heard. */
const SOUND_RANKS = { allowed: 0, untried: 1, refused: 2, none: 3 };

function stateOf(mode: CallMode, presence?: ScreenPresence): CallScreen['state'] {
  if (mode === 'off') return 'off';
  if (!presence?.online) return 'offline';
  const { showing, chime } = presence.report ?? {};
  if (showing === 'dark' || showing === 'takeover') return showing;
  // Only a player that holds the code for calls says anything of its chime.
  return chime ? 'showing' : 'not-ready';
}

/** What a call would do on each. A wall chimes once, on the panel that is likeliest to be heard. */
export function callScreensOf(
  records: ScreenRecord[],
  modes: ShopCalls['modes'],
  present: Map<string, ScreenPresence>,
): CallScreen[] {
  const chimingPanels = new Map<string, CallScreen>();
  return records.map(({ _id: id, name, wall, playsSound }) => {
    const [mode, presence] = [modes[id] ?? 'chime', present.get(id)];
    const state = stateOf(mode, presence);
    const sound = (mode === 'chime' && state === 'showing' && presence?.report?.chime) || 'none';
    const screen: CallScreen = { id, name, mode, state, sound };
    if (!wall) return screen;

    const best = chimingPanels.get(wall.id);
    const lead = best ? SOUND_RANKS[best.sound] - SOUND_RANKS[sound] : 1;
    // Among equals, the one that plays the wall's videos is known to have speakers.
    const isBetter = lead > 0 || (lead === 0 && playsSound);
    const quiet = isBetter ? best : screen;
    if (quiet) quiet.sound = 'none';
    if (isBetter) chimingPanels.set(wall.id, screen);
    return screen;
  });
}
