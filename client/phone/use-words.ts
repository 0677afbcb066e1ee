import { useEffect, useState } from 'react';
import { createRetry } from '#client/data/retry.ts';
import { languageOf, type Translate } from '#shared/core/message.ts';
import type { ScreenLook } from '#shared/screens/look.ts';
import { chosenLanguage, fetchWords, localeFor } from './words.ts';

const RETRY_MS = 3000;

/** The page keeps the words that it has until those that are wanted have come. */
export function useWords(
  first: Translate,
  look?: ScreenLook,
): [t: Translate, choose: (locale: string) => void] {
  const [t, setT] = useState(() => first);
  const [, setChosen] = useState<string>();
  const wanted = localeFor(look);

  useEffect(() => {
    if (wanted === t.locale) return undefined;
    let isWanted = true;
    const retry = createRetry(load, RETRY_MS);
    function load(): void {
      fetchWords(wanted).then(
        (words) => isWanted && setT(() => words),
        () => isWanted && retry.later(),
      );
    }
    load();
    return () => {
      isWanted = false;
      retry.cancel();
    };
  }, [wanted, t]);

  function choose(locale: string): void {
    chosenLanguage.write(languageOf(locale));
    setChosen(locale);
  }

  return [t, choose];
}
