import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useApi } from '#client/data/use-api.ts';
import { useNow } from '#client/data/use-now.ts';
import { SlidePreview } from '#client/stage/slide-preview.tsx';
import { ScreenFrame } from '#client/ui/layout/screen-frame.tsx';
import { compile, itemsOnAir } from '#shared/programme/programme.ts';
import styles from './content-card.module.css';

export function ContentCard(): ReactElement {
  const mainFeed = useApi('GET /api/feeds').data?.[0];
  const shops = useApi('GET /api/shops').data;
  const feed = shops && mainFeed;
  const now = useNow(feed);
  // As the first shop plays it, which is what the editor's previews show.
  const onAir = feed ? itemsOnAir(compile(feed, shops?.[0]?.id), now) : [];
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
