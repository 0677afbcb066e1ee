import { keptIn } from '../kept.ts';

/** The latest choice that was seen in this browser, whether a visitor's or a user's. */
export const browsersChoice = keptIn(() => localStorage, 'vitrine-language');

/** What a visitor chose in this tab, until they sign in. It must outlast a trip to Google. */
export const unclaimedChoice = keptIn(() => sessionStorage, 'vitrine-language');
