import { createContext, use } from 'react';
import type { OpenDialog } from '#client/common/forms/use-dialog.tsx';
import type { LiveSurvey } from '#client/data/fleet/fleet.ts';

interface ScreensPage {
  survey: LiveSurvey;
  open: OpenDialog;
}

export const ScreensPageContext = createContext<ScreensPage | null>(null);

export function useScreensPage(): ScreensPage {
  const page = use(ScreensPageContext);
  if (!page) throw new Error('useScreensPage is only for the parts of that page.');
  return page;
}
