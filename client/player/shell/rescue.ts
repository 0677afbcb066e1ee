// A browser may hold on to the page, lose its scripts, and find that an upgrade has removed them.
// This script's name never changes, so it can still load, and fetch the page anew.
import { ignore } from '../guards.ts';
import { assetsIn, fetchPage, loadAssets } from './page-files.ts';

// If one reload was no cure, the browser may be unable to run the player at all.
const CHECK_MS = history.state === 'rescued' ? 60_000 : 3000;

const hasStarted = (): boolean => Boolean(document.getElementById('root')?.firstChild);

async function reloadIfWhole(): Promise<void> {
  const html = await (await fetchPage(location.href)).text();
  await loadAssets(html);
  if (assetsIn(html).length === 0 || hasStarted()) return;
  history.replaceState('rescued', '');
  location.reload();
}

function watch(): void {
  setTimeout(() => {
    if (!hasStarted()) void reloadIfWhole().catch(ignore).then(watch);
  }, CHECK_MS);
}

window.addEventListener('load', watch);
