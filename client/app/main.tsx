import '#client/ui/styles/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { createSessionStore } from '#client/data/session/session-store.ts';
import { SessionContext } from '#client/data/session/session.ts';
import { guardPresses } from '#client/ui/guards/press-guard.ts';
import { ROUTES } from './routes.ts';

// Zod tries `eval` as its schemas are built, which the content security policy reports. This is
// its hook for settings that must come first, and it keeps Zod itself out of the first download.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

guardPresses();

const session = createSessionStore();
void session.getState().refresh();

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root element.');

createRoot(root).render(
  <StrictMode>
    <SessionContext value={session}>
      <RouterProvider router={createBrowserRouter(ROUTES)} />
    </SessionContext>
  </StrictMode>,
);
