// This file stays tiny, so that the menu and the words are on their way before the page's code is.
import '#client/ui/styles/base.css';
import './phone.css';
import { orderingShopAt } from '#shared/protocol/pages.ts';
import { fetchStart } from './start.ts';
import { fetchLikelyWords, firstWords } from './words.ts';

const TRY_AGAIN_MS = 3000;

function begin(): void {
  const shopId = orderingShopAt(location.pathname) ?? '';
  const starting = fetchStart(shopId);
  fetchLikelyWords();
  const wording = starting.then(({ shop }) => firstWords(shop?.look));

  Promise.all([import('./page.tsx'), starting, wording]).then(
    ([{ showPage }, start, words]) => showPage({ shopId, start, words }),
    // A browser never tries a failed import again.
    () => setTimeout(() => location.reload(), TRY_AGAIN_MS),
  );
}

// In any other browser, phone.css shows that it is too old.
if (CSS.supports('(height: 1dvh) and selector(:has(a))')) begin();
