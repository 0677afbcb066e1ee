import type { ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import '#client/ui/styles/fonts.css';
import '#client/ui/styles/tokens.css';
import './page.css';

export type Draw = (title: string, page: ReactElement) => void;

export function createDraw(): Draw {
  const container = document.getElementById('root');
  if (!container) throw new Error('The page has no #root element.');
  const root = createRoot(container);
  return (title, page) => {
    document.title = title;
    root.render(page);
  };
}
