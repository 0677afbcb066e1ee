import { msg } from '#shared/core/message.ts';
import { pageAt } from '#shared/protocol/pages.ts';
import { readAddress } from './address.ts';
import { startDevice } from './device.ts';
import { Display, FaultNotice } from './display.tsx';
import { draw } from './draw.tsx';
import { browserLocale, createWordsKeeper } from './look/words-keeper.ts';
import type { Mode } from './paired/mode.ts';
import { PairedScreen } from './paired/paired-screen.tsx';
import { Urgent } from './paired/large-message.tsx';
import { startPublicSession } from './public-session.ts';
import { runScreen } from './run-screen.tsx';
import { Screen } from './screen.tsx';
import type { View } from './session.ts';
import { AboveStrip } from './strip/above-strip.tsx';

const address = readAddress(location.pathname);
const kindOfPage = address.isPrivate ? msg('Private feed') : msg('Display');

function show(view: View, mode: Mode): void {
  draw(
    view.look,
    [view.look?.businessName, kindOfPage],
    <Screen>
      {mode.kind === 'takeover' ? (
        <Urgent message={mode.message} />
      ) : (
        <AboveStrip view={view}>
          <Display address={address} view={view} />
        </AboveStrip>
      )}
    </Screen>,
  );
}

if (!('businessName' in pageAt(location.pathname))) {
  runScreen(startDevice(), { name: 'display', render: (view) => <PairedScreen {...view} /> });
} else if (address.businessName) {
  startPublicSession(address.businessName, startDevice(), show);
} else {
  const notice = <FaultNotice fault="business-name-required" address={address} />;
  void createWordsKeeper((words) => draw(words, ['', kindOfPage], notice)).speak(browserLocale());
}
