import { lazyPage } from '#client/common/navigation/lazy-page.ts';
import { GOOGLE_RETURN_PATH } from '#shared/identity/google.ts';
import { INVITE_PATH, RESET_PASSWORD_PATH } from '#shared/protocol/pages.ts';

export const AUTH_ROUTES = [
  lazyPage('/login', async () => (await import('./sign-in-page.tsx')).SignInPage),
  lazyPage('/signup', async () => (await import('./sign-up-page.tsx')).SignUpPage),
  lazyPage(RESET_PASSWORD_PATH, async () => (await import('./reset-page.tsx')).ResetPage),
  lazyPage(INVITE_PATH, async () => (await import('./invite-page.tsx')).InvitePage),
  lazyPage(GOOGLE_RETURN_PATH, async () => (await import('./google-page.tsx')).GooglePage),
];
