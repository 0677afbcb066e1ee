import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { request } from '#client/data/http.ts';
import { useAnswer } from '#client/data/use-answer.ts';
import { useNow } from '#client/data/use-now.ts';
import { SlidePreview } from '#client/stage/slide-preview.tsx';
import { ScreenFrame } from '#client/ui/layout/screen-frame.tsx';
import type { EditableFeed } from '#shared/feed/feed.ts';
import { inShop } from '#shared/feed/in-shop.ts';
import { rotationAt } from '#shared/programme/programme.ts';
import type { Shop } from '#shared/screens/shop.ts';
import styles from './content-card.module.css';

/** As the first shop plays it, which is what the editor's previews show. */
async function fetchMainFeed(): Promise<EditableFeed | undefined> {
  const [[feed], [shop]] = await Promise.all([
    request<EditableFeed[]>('GET', '/api/feeds'),
    request<Shop[]>('GET', '/api/shops'),
  ]);
  return feed && inShop(feed, shop?.id);
}

export function ContentCard(): ReactElement {
  const feed = useAnswer(fetchMainFeed).answer;
  const now = useNow(feed);
  const onAir = feed ? rotationAt(feed, now) : [];
  const [first] = onAir;

  return (
    <Link className={styles.card} to="/content">
      <div className={styles.text}>
        <h2>Content programming</h2>
        <p>Write announcements, upload videos and set the order in which they play.</p>
        <span className={styles.action}>
          Manage content <ArrowRight />
        </span>
      </div>
      <div className={styles.screen} aria-hidden>
        <ScreenFrame>
          {first ? <SlidePreview content={first.content} /> : <div className={styles.dark} />}
        </ScreenFrame>
        <p>{feed && (first ? `${onAir.length} on air now` : 'Nothing is on air yet')}</p>
      </div>
    </Link>
  );
}
