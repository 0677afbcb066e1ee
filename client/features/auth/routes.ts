import { lazyPage } from '#client/lib/lazy-page.ts';

export const AUTH_ROUTES = [
  lazyPage('/login', async () => (await import('./sign-in-page.tsx')).SignInPage),
  lazyPage('/signup', async () => (await import('./sign-up-page.tsx')).SignUpPage),
];
