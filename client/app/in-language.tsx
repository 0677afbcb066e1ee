import { Fragment, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useMatches } from 'react-router';
import { loadWords, pageLanguages } from '#client/data/words.ts';
import { speak } from '#client/ui/language/t.ts';
import { pickLocale } from '#shared/core/locale.ts';
import { ENGLISH } from '#shared/core/message.ts';

/** The `handle` of the routes that are specified in English. */
export const ONLY_ENGLISH = 'only-english';

/** Shows nothing until the reader's language has loaded, and starts afresh when that changes. */
export function InLanguage({ children }: { children: ReactNode }): ReactElement | null {
  const isEnglish = useMatches().some(({ handle }) => handle === ONLY_ENGLISH);
  const locale = pickLocale(navigator.languages, isEnglish ? ['en'] : pageLanguages());
  const [spoken, setSpoken] = useState<string>();

  useEffect(() => {
    let isWanted = true;
    void loadWords(locale)
      .catch(() => ENGLISH)
      .then((translate) => {
        if (!isWanted) return;
        speak(translate);
        setSpoken(locale);
      });
    return () => {
      isWanted = false;
    };
  }, [locale]);

  return spoken === locale ? <Fragment key={locale}>{children}</Fragment> : null;
}
