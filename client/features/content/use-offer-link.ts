import { useEffect, useEffectEvent } from 'react';
import { useSearchParams } from 'react-router';
import { titleFor } from '#client/content-types/offer/editor.tsx';
import { useTopic } from '#client/data/live/use-topic.ts';
import { loadWords } from '#client/data/words.ts';
import type { Look } from '#client/drawing/look.ts';
import { ENGLISH, type Translate } from '#shared/core/message.ts';
import type { EditableFeed } from '#shared/feed/feed.ts';
import { newDraft, type Draft } from './form/draft.ts';

/** Opens a new slide's form for the offer that the address names, once. */
export function useOfferLink(
  feed: EditableFeed | undefined,
  look: Look,
  open: (draft: Draft) => void,
): void {
  const [parameters, setParameters] = useSearchParams();
  const offerId = parameters.get('offer');
  const catalogue = useTopic('catalogue').snapshot;
  const isBrandKnown = useTopic('brand').snapshot !== undefined;
  const areShopsKnown = useTopic('shops').snapshot !== undefined;
  const { locale } = look.t;

  const begin = useEffectEvent((home: EditableFeed, shopT: Translate) => {
    const offer = catalogue?.offers?.find(({ id }) => id === offerId);
    const blank = newDraft('offer', home, look.brand !== undefined);
    const fields = { ...blank.fields, offerId: offer?.id ?? '', title: titleFor(shopT, offer) };
    open({ ...blank, initial: fields, fields });
    const rest = new URLSearchParams(parameters);
    rest.delete('offer');
    setParameters(rest, { replace: true });
  });
  const home = offerId && catalogue && isBrandKnown && areShopsKnown ? feed : undefined;
  useEffect(() => {
    if (!home) return undefined;
    let isWanted = true;
    // The look speaks English until its words have come, and the title would stay so.
    void loadWords(locale)
      .catch(() => ENGLISH)
      .then((shopT) => isWanted && begin(home, shopT));
    return () => {
      isWanted = false;
    };
  }, [home, locale]);
}
