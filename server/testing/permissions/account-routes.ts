import { OWNER, PEOPLE, BROWSERS, ANYONE, NO_BUSINESS, readBy } from './callers.ts';

const signingIn = { who: BROWSERS, body: {}, answer: 'invalid-input', silent: NO_BUSINESS };

/** The rest of `ROUTE_CASES`: accounts, staff, signing in and the service itself. */
export const ACCOUNT_CASES = {
  'GET /staff': readBy(OWNER),
  'PATCH /staff/:userId': {
    who: OWNER,
    body: async (id) => ({ role: 'counter', shopId: await id('shopId') }),
    says: /^Made Sam \(sam\d+@example.com\) counter staff at Market Street\.$/,
  },
  'DELETE /staff/:userId': {
    who: OWNER,
    says: /^Removed Sam \(sam\d+@example.com\) from the staff\.$/,
  },
  'POST /invitations': {
    who: OWNER,
    body: async (id) => ({ role: 'counter', shopId: await id('shopId') }),
    says: 'Invited someone, by link, as counter staff at Market Street.',
  },
  'DELETE /invitations/:invitationId': { who: OWNER, says: 'Withdrew an invitation link.' },
  'GET /history': readBy(OWNER),
  'GET /tokens': readBy(OWNER),
  'POST /tokens': { who: OWNER, body: { name: 'Scales' }, says: 'Created the API token “Scales”.' },
  'DELETE /tokens/:tokenId': { who: OWNER, says: 'Revoked the API token “Script”.' },
  'PATCH /business': {
    who: OWNER,
    body: { timeZone: 'Europe/Paris' },
    says: 'Changed the business’s time zone from UTC to Europe/Paris.',
  },
  'POST /first-steps/starter-content': {
    who: OWNER,
    body: { kind: 'office' },
    says: /^Added “Welcome” to “Main feed”\./,
  },
  'DELETE /first-steps/starter-content': {
    who: OWNER,
    says: /^Removed “Welcome” from “Main feed”\./,
  },
  'POST /first-steps/own-words': {
    who: OWNER,
    body: { title: 'Figs are in' },
    says: 'Added “Figs are in” to “Main feed”.',
  },
  'DELETE /first-steps': { who: OWNER, silent: 'It changes only the owner’s dashboard.' },
  'GET /business/download-check': readBy(OWNER),
  'GET /business/download.zip': readBy(OWNER, { says: 'Began a download of the business.' }),
  'DELETE /business': {
    who: OWNER,
    body: { businessName: 'Not this' },
    answer: 'invalid-input',
    silent: 'The history goes with the business.',
  },
  'PATCH /account': {
    who: PEOPLE,
    body: { language: 'en' },
    silent: 'It changes nothing for anyone else.',
  },
  'POST /account/email': {
    who: PEOPLE,
    body: { email: 'other@example.com', password: 'not this' },
    answer: 'wrong-password',
    silent: 'It is made to fail here, and has a test of its own.',
  },
  'POST /account/password': {
    who: PEOPLE,
    body: { currentPassword: 'correct horse', password: 'correct horse' },
    says: 'Changed their password.',
  },

  // Only the token of a removed screen is served, which the tests of plays cover.
  'POST /plays': {
    who: [],
    body: () => ({ id: 'batch', start: Date.now() - 1000, ms: 1000, items: [], plays: [] }),
    silent: 'A play is its own record.',
  },

  'GET /openapi.json': readBy(ANYONE),
  'POST /connection-test/database': { who: ANYONE, isRationed: true, silent: NO_BUSINESS },
  'POST /connection-test/file-store': { who: ANYONE, isRationed: true, silent: NO_BUSINESS },

  'GET /auth/session': readBy(BROWSERS),
  'POST /auth/signup': signingIn,
  'POST /auth/login': signingIn,
  'POST /auth/reset': signingIn,
  'POST /auth/reset/check': signingIn,
  'POST /auth/reset/finish': { ...signingIn, silent: 'The history’s own test sees its entry.' },
  'POST /auth/invitation/check': signingIn,
  'POST /auth/invitation/accept': {
    ...signingIn,
    silent: 'The history’s own test sees its entry.',
  },
  'GET /auth/google': readBy(BROWSERS, { isRedirect: true }),
  'GET /auth/google/callback': readBy(BROWSERS, { isRedirect: true }),
  'GET /auth/google/newcomer': readBy(BROWSERS, { answer: 'google-failed' }),
  'POST /auth/google/signup': signingIn,
  'POST /auth/google/link': signingIn,
  // Last, since it ends every caller's session.
  'POST /auth/logout': { who: BROWSERS, silent: NO_BUSINESS },
};
