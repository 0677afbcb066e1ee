import { t } from '#client/ui/language/t.ts';
import { useSite } from '#client/ui/layout/site.ts';
import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { SCREEN_PATH } from '#shared/protocol/pages.ts';
import { CODE_LENGTH, normaliseCode } from '#shared/screens/pairing.ts';
import type { Tally } from '#shared/screens/survey.ts';
import { api, type BodyOf } from '../http.ts';

/** What to type into a TV's browser. */
export function useScreenAddress(path = SCREEN_PATH): string {
  return (useSite().origin ?? location.origin) + path;
}

/** For a screen whose owner does not stop to name it. */
export function nextScreenName({ total }: Tally): string {
  return t('Screen {number}', { number: total + 1 });
}

/** Makes a screen of the TV that shows this code. */
export async function pairScreen(
  typed: string,
  screen: BodyOf<'POST /api/screens'>,
): Promise<void> {
  const code = normaliseCode(typed);
  // A slip of the thumb should not use up one of the few tries.
  if (code.length !== CODE_LENGTH) {
    throw new Refusal(
      'invalid-input',
      msg('Please enter the {length, number} characters that the TV shows.', {
        length: CODE_LENGTH,
      }),
    );
  }
  await api('POST /api/screens', { body: { ...screen, code } });
}
