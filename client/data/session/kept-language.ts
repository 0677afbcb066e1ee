interface Kept {
  read: () => string | undefined;
  write: (language: string | undefined) => void;
}

// Storage may be full or forbidden. A choice then lasts as long as the page.
function keptIn(storage: () => Storage, key: string): Kept {
  let unstored: string | undefined;
  return {
    read() {
      try {
        return unstored ?? storage().getItem(key) ?? undefined;
      } catch {
        return undefined;
      }
    },
    write(language) {
      try {
        unstored = undefined;
        if (language) storage().setItem(key, language);
        else storage().removeItem(key);
      } catch {
        unstored = language;
      }
    },
  };
}

/** The latest choice that was seen in this browser, whether a visitor's or a user's. */
export const browsersChoice = keptIn(() => localStorage, 'vitrine-language');

/** What a visitor chose in this tab, until they sign in. It must outlast a trip to Google. */
export const unclaimedChoice = keptIn(() => sessionStorage, 'vitrine-language');
