import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useMatches, type RouteObject } from 'react-router';
import { useStore } from 'zustand';
import { downloads, fetchWords, localeFor, wordsAtHand } from '#client/data/app-words.ts';
import { createRetry } from '#client/data/retry.ts';
import { browsersChoice } from '#client/data/session/kept-language.ts';
import { useSession } from '#client/data/session/session.ts';
import { SpokenContext } from '#client/ui/language/spoken.tsx';
import { speak } from '#client/ui/language/t.ts';
import { ENGLISH, type Translate } from '#shared/core/message.ts';

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;

/** The `handle` of the routes that are specified in English. */
export const ONLY_ENGLISH = 'only-english';

/** The `handle` of the routes that have a choice of their own, whoever is signed in. */
export const FOR_VISITORS = 'for-visitors';

/** Fetches the likely words beside a page's code, while the router keeps the last page in view. */
export const TRANSLATED = {
  loader: () => fetchWords(localeFor(browsersChoice.read())),
  shouldRevalidate: () => false,
} satisfies RouteObject;

function useLocale(): string {
  const { user, visitorsLanguage } = useSession();
  const handles = useMatches().map(({ handle }) => handle);
  if (handles.includes(ONLY_ENGLISH)) return localeFor('en');
  return localeFor(user && !handles.includes(FOR_VISITORS) ? user.language : visitorsLanguage);
}

/** Null while they cannot be had, during which they are asked for again and again. */
function useWords(locale: string): Translate | null | undefined {
  const words = useStore(downloads, () => wordsAtHand(locale));
  const isMissing = !words;

  useEffect(() => {
    if (!isMissing) return undefined;
    let isWanted = true;
    const retry = createRetry(attempt, FIRST_RETRY_MS, LONGEST_RETRY_MS);
    async function attempt(): Promise<void> {
      await fetchWords(locale);
      if (isWanted) retry.later();
    }
    void attempt();
    return () => {
      isWanted = false;
      retry.cancel();
    };
  }, [locale, isMissing]);

  return words;
}

/** Waits for the first words. Later ones replace them in place, so no form or edit is lost. */
export function InLanguage({ children }: { children: ReactNode }): ReactElement | null {
  const words = useWords(useLocale());
  const [earlier, setEarlier] = useState<Translate>();
  const spoken = words ?? earlier ?? (words === null ? ENGLISH : undefined);
  if (spoken !== earlier) setEarlier(() => spoken);
  if (!spoken) return null;

  // Not in an effect, since the children read `t` as they render.
  speak(spoken);
  return <SpokenContext value={spoken}>{children}</SpokenContext>;
}
