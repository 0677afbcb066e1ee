import { verbatim } from '#shared/core/message.ts';
import { draw } from '../draw.tsx';
import { browserLocale, createWordsKeeper, type Words } from '../look/words-keeper.ts';
import { Screen } from '../screen.tsx';
import { awaitPairing, type PairingState } from './await-pairing.ts';
import { PairingPage, type Removal } from './pairing-page.tsx';

/** Shows a code, in the language of the TV's browser, and gives the token once it is entered. */
export async function pair(onNewCode: () => void, removal?: Removal): Promise<string> {
  let words: Words | undefined;
  let state: PairingState = { isFailing: false };

  function show(): void {
    draw(
      words,
      [words?.t('Pair this screen'), verbatim('Vitrine')],
      <Screen>
        <PairingPage {...state} removal={removal} />
      </Screen>,
    );
  }

  const keeper = createWordsKeeper((spoken) => {
    words = spoken;
    show();
  });
  void keeper.speak(browserLocale());
  const token = await awaitPairing({
    onNewCode,
    show(next) {
      state = next;
      show();
    },
  });
  keeper.stop();
  return token;
}
