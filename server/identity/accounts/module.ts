import type { IdentifyEditor } from '#server/platform/live/sockets.ts';
import type { Module } from '#server/platform/modules/module.ts';
import { serveBusiness } from './business-socket.ts';
import { createGatekeeper } from './gatekeeper.ts';
import { addGoogleRoutes } from './google-routes.ts';
import { createSessionReplies, type SessionReplies } from './reply-middleware.ts';
import { addSignInRoutes } from './routes.ts';
import { createAccounts, type Accounts, type Dependencies } from './service.ts';
import { createSessionCookies, type SessionCookies } from './session-middleware.ts';
import { createSessions } from './sessions.ts';
import { addSettingsRoutes } from './settings-routes.ts';
import { createEditorSessions } from './socket.ts';

interface Services {
  accounts: Accounts;
  cookies: SessionCookies;
  replies: SessionReplies;
  identifyEditor: IdentifyEditor;
}

export function accountsModule(dependencies: Dependencies): Module<Services> {
  const sessions = createSessions(dependencies);
  const accounts = createAccounts(dependencies, sessions);
  const cookies = createSessionCookies(dependencies.database, accounts, sessions);
  const replies = createSessionReplies(dependencies, accounts, cookies);
  const gatekeeper = createGatekeeper(dependencies, accounts);
  const { identifyEditor, disconnectWhenEnded } = createEditorSessions({
    ...dependencies,
    accounts,
    sessions,
    cookies,
  });
  const context = { ...dependencies, accounts, cookies, replies, gatekeeper };
  return {
    services: { accounts, cookies, replies, identifyEditor },
    collections: { users: 'erased', sessions: 'erased', secrets: 'no-business-data' },
    // Deleting a business deletes these at once, while its memberships still say who they are.
    eraseBusiness: null,
    mediaInUse: null,
    downloads: [],
    routes: {
      'Signing in'(api) {
        addSignInRoutes(api, context);
        addGoogleRoutes(api, context);
      },
      Account: (api) => addSettingsRoutes(api, context),
    },
    sockets(sockets) {
      disconnectWhenEnded(sockets.editors);
      serveBusiness(sockets, dependencies);
    },
  };
}
