import type { ReactElement } from 'react';
import { createPath, Navigate, Outlet, useLocation } from 'react-router';
import { UserContext, useSession, type SignInState } from '#client/lib/session.ts';

/** Sends a visitor to sign in, and from there back. */
export function RequireUser(): ReactElement {
  const { user } = useSession();
  const location = useLocation();
  if (!user) {
    const state: SignInState = { returnTo: createPath(location) };
    return <Navigate to="/login" state={state} replace />;
  }
  return (
    <UserContext value={user}>
      <Outlet />
    </UserContext>
  );
}
