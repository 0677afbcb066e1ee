import type { ReactElement, ReactNode } from 'react';
import { EDITORS } from '#client/content-types/editors.ts';
import { pageWordsOf } from '#client/content-types/page-words.ts';
import { useTopic } from '#client/data/live/use-topic.ts';
import { SlidePreview } from '#client/stage/slide-preview.tsx';
import { Button } from '#client/ui/buttons/button.tsx';
import { rich } from '#client/ui/language/rich.ts';
import { t } from '#client/ui/language/t.ts';
import { SortableRow } from '#client/ui/layout/sortable.tsx';
import { Badge, type BadgeTone } from '#client/ui/status/badge.tsx';
import { productsOn } from '#shared/catalogue/groups.ts';
import {
  durationOf,
  includedIdOf,
  mainFileOf,
  offerIdOf,
  pagesOf,
  playsToEnd,
  productIdOf,
  showsMenu,
  sourceIdOf,
} from '#shared/content/content.ts';
import { percentInWords } from '#shared/core/figures.ts';
import { msg, type Message } from '#shared/core/message.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import { whyFailed } from '#shared/media/failure.ts';
import type { MediaFacts } from '#shared/media/media.ts';
import { missingTextWarning } from '#shared/media/missing-text.ts';
import { describeSchedule } from '#shared/schedule/describe.ts';
import { statusAt, type Status } from '#shared/schedule/on-air.ts';
import { SOURCE_FAULTS } from '#shared/sources/fault.ts';
import { IncludedNote } from '../included/included-note.tsx';
import { itemsFrom } from '../included/items-from.ts';
import { useWorkspace } from '../workspace.ts';
import styles from './feed-row.module.css';
import { HoursNote, isOnSale } from './hours-note.tsx';
import { OfferNote } from './offer-note.tsx';
import { RowActions, type RowActionsProps } from './row-actions.tsx';
import { isSoldOutEverywhere, stockInWords } from './stock-words.ts';

const bdi = (text: ReactNode): ReactElement => <bdi>{text}</bdi>;

interface FeedRowProps extends RowActionsProps {
  now: number;
}

export function FeedRow({ feed, item, now, onRemove }: FeedRowProps): ReactElement {
  const { timeZone } = feed;
  const { title } = item.content;
  // The badge and the words are of the owner's own schedule, which the catalogue's hours narrow.
  const own = { ...item, hours: undefined };
  const status = statusAt(own, timeZone, now);
  const shops = useTopic('shops').snapshot;
  const isOffAir =
    status === 'active' && (isSoldOutEverywhere(item, shops) || !isOnSale(item, now));
  const offerId = offerIdOf(item.content);
  const followsOffer = offerId && item.content.scheduleType === 'now' && !item.expiresAt;
  const includedId = includedIdOf(item.content);
  const included = includedId ? itemsFrom(feed, includedId, now) : [];
  const [pictured = item] = included;

  return (
    <SortableRow id={item.id} handleLabel={t('Reorder {title}', { title })} className={styles.row}>
      <div className={styles.thumbnail}>
        <SlidePreview content={pictured.content} media={pictured.media} />
      </div>
      <div className={styles.text}>
        <h3>
          <bdi>{title}</bdi>
        </h3>
        {'description' in item.content && item.content.description && (
          <p className={styles.description}>
            <bdi>{item.content.description}</bdi>
          </p>
        )}
        <p className={styles.when}>
          {followsOffer ? t('Plays while its offer runs') : describeSchedule(t, own, timeZone, now)}
        </p>
        <p>{summaryOf(item)}</p>
        <LinkNote item={item} />
        {offerId ? <OfferNote {...{ offerId, now }} /> : <HoursNote item={item} />}
        <SourceNote item={item} />
        {includedId && <IncludedNote feedId={includedId} count={included.length} />}
      </div>
      <div className={styles.status}>
        <StatusBadge status={isOffAir ? 'off-air' : status} media={item.media} />
      </div>
      <div className={styles.actions}>
        <RowActions feed={feed} item={item} onRemove={onRemove} />
      </div>
      <MediaState item={item} isDue={status === 'active'} />
    </SortableRow>
  );
}

/** An item's kind and length, such as "Announcement · 10 s". */
function summaryOf({ content, media }: FeedItem): string {
  const name = t(EDITORS[content.type].words.name);
  const pages = pagesOf(content, media) || (content.pages ?? 1);
  const ms = playsToEnd(content) ? (media?.durationMs ?? 0) : durationOf(content, media) / pages;
  const seconds = Math.ceil(ms / 1000);
  const length = t('{seconds, number} s', { seconds }).replace(' ', '\u00a0');
  if (pages > 1) return `${name} · ${t(pageWordsOf(content.type).summary(pages, length))}`;
  return seconds ? `${name} · ${length}` : name;
}

/** An item is `off-air` when it would be active, but no shop has its product on sale. */
type State = Status | 'off-air';

const LOOKS: Record<State | 'processing' | 'failed', { label: Message; tone: BadgeTone }> = {
  draft: { label: msg('Draft'), tone: 'neutral' },
  active: { label: msg('Active'), tone: 'success' },
  scheduled: { label: msg('Scheduled'), tone: 'info' },
  paused: { label: msg('Paused'), tone: 'warning' },
  expired: { label: msg('Expired'), tone: 'danger' },
  'off-air': { label: msg('Off air'), tone: 'warning' },
  processing: { label: msg('Converting'), tone: 'info' },
  failed: { label: msg('Failed'), tone: 'danger' },
};

// "Active" would claim that screens are showing the item, and "Scheduled" that they will.
function lookOf(status: State, media?: MediaFacts): keyof typeof LOOKS {
  if (media?.status === 'failed' && (status === 'active' || status === 'scheduled'))
    return 'failed';
  return media?.status === 'processing' && status === 'active' ? 'processing' : status;
}

function StatusBadge({ status, media }: { status: State; media?: MediaFacts }): ReactElement {
  const { label, tone } = LOOKS[lookOf(status, media)];
  return <Badge tone={tone}>{t(label)}</Badge>;
}

/** How an item's conversion is going, why it failed, or what it had to leave out. */
function MediaState({ item, isDue }: { item: FeedItem; isDue: boolean }): ReactElement | null {
  const { edit } = useWorkspace();
  const url = mainFileOf(item.content);
  const upload = useTopic('media').snapshot?.[url];

  const failure = whyFailed(item.media);
  const meanwhile =
    isDue && item.media?.pages && t('The previous file’s pages are shown meanwhile.');
  if (item.media?.status === 'failed') {
    return (
      <div className={styles.failure} data-tone="error">
        <p role="alert">
          {failure && t(failure)}
          {meanwhile && ` ${meanwhile}`}
        </p>
        <Button onClick={() => edit(item)}>{t('Replace file')}</Button>
      </div>
    );
  }
  const warning = missingTextWarning(t, item.media);
  if (warning) {
    return (
      <p className={styles.failure} data-tone="warning">
        {warning}
      </p>
    );
  }
  if (item.media?.status !== 'processing') return null;
  const progress = upload?.status === 'ready' ? 1 : upload?.progress;
  return (
    <label className={styles.conversion} data-tone="info">
      <span>
        {rich(
          progress ? 'Converting <bdi>{name}</bdi>, {share}.' : 'Converting <bdi>{name}</bdi>.',
          {
            name: upload?.fileName ?? '',
            share: percentInWords(t, Math.floor((progress ?? 0) * 100) / 100),
            bdi,
          },
        )}
        {isDue && ` ${meanwhile || t('Goes on air when ready.')}`}
      </span>
      <progress value={progress || undefined} />
    </label>
  );
}

/** Screens never show that a calendar or news feed is failing, so the list has to. */
function SourceNote({ item }: { item: FeedItem }): ReactElement | null {
  const sourceId = sourceIdOf(item.content);
  const fault = useTopic('sources').snapshot?.find(({ id }) => id === sourceId)?.fault;
  if (!fault) return null;
  return (
    <p className={styles.warning}>
      {t('Not updating. {reason}', { reason: SOURCE_FAULTS[fault] })}
    </p>
  );
}

/** What an item takes from the catalogue, and whether that keeps it off air. */
function LinkNote({ item }: { item: FeedItem }): ReactElement | null {
  const catalogue = useTopic('catalogue').snapshot;
  const shops = useTopic('shops').snapshot;
  const { content } = item;
  const productId = productIdOf(content);
  if (!catalogue) return null;

  if (showsMenu(content)) {
    return productsOn(catalogue, content).length > 0 ? null : (
      <p className={styles.warning}>{t('No products to show')}</p>
    );
  }
  if (!productId) return null;

  const product = catalogue.products.find(({ id }) => id === productId);
  if (!product) return <p className={styles.warning}>{t('Its product was removed')}</p>;
  const stock = stockInWords(item, shops);
  return (
    <p>
      {rich('Linked to <bdi>{name}</bdi>', { name: product.name, bdi })}
      {stock && (
        <>
          {' · '}
          <strong className={styles.warning}>{stock}</strong>
        </>
      )}
    </p>
  );
}
