import type { ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import '#client/ui/styles/fonts.css';
import '#client/ui/styles/tokens.css';
import './page.css';

const container = document.getElementById('root');
if (!container) throw new Error('The page has no #root element.');
const root = createRoot(container);

export function draw(title: string, page: ReactElement): void {
  document.title = title;
  root.render(page);
}
