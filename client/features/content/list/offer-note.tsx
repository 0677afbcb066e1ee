import type { ReactElement } from 'react';
import { useTopic } from '#client/data/live/use-topic.ts';
import { useIsLimited } from '#client/data/session/session.ts';
import { rich } from '#client/ui/language/rich.ts';
import { t } from '#client/ui/language/t.ts';
import { hasEnded } from '#shared/catalogue/fit-offers.ts';
import { offerName } from '#shared/catalogue/offer-words.ts';
import { listInWords } from '#shared/core/figures.ts';
import { msg, type Message } from '#shared/core/message.ts';
import { offerStock, type Hindrance } from '#shared/feed/offer-stock.ts';
import { describeSchedule } from '#shared/schedule/describe.ts';
import styles from './feed-row.module.css';

const MOST_NAMED = 3;

const REASONS: Record<Hindrance, Message> = {
  paused: msg('Its offer is paused'),
  elsewhere: msg('Its offer is for other shops'),
  'left-out': msg('No shop sells what it shows'),
  'sold-out': msg('Sold out'),
  'no-cheaper': msg('Its offer is no cheaper than the usual price'),
};

const warning = (text: string): ReactElement => <p className={styles.warning}>{text}</p>;

/** When and where a slide's offer lets it play, or why it does not. */
export function OfferNote({ offerId, now }: { offerId: string; now: number }): ReactElement | null {
  const catalogue = useTopic('catalogue').snapshot;
  const shops = useTopic('shops').snapshot;
  const isLimited = useIsLimited();
  if (!catalogue || !shops) return null;
  const offer = catalogue.offers?.find(({ id }) => id === offerId);
  if (!offer)
    return warning(t(isLimited ? 'None of your shops has its offer' : 'Its offer was removed'));
  if (hasEnded(offer, now)) return warning(t('Its offer has ended'));

  const stockIn = offerStock(offer, catalogue);
  const found = shops.map(({ id }) => stockIn(id));
  const playing = shops.filter((_, at) => Array.isArray(found[at]));
  const [first] = playing;
  if (!first) {
    const reasons = found.filter((each) => typeof each === 'string');
    return warning(t(REASONS[reasons.find((each) => each !== 'elsewhere') ?? 'elsewhere']));
  }

  const timed = { status: 'active', content: offer, expiresAt: offer.expiresAt } as const;
  const names = playing.map(({ name }) => name);
  const where =
    names.length > MOST_NAMED
      ? t('Only in {count, number} of {total, number} shops', {
          count: names.length,
          total: shops.length,
        })
      : t('Only in {shops}', { shops: listInWords(t, names) });
  return (
    <p>
      {rich('Offer <bdi>{name}</bdi>: {schedule}', {
        name: offerName(offer, catalogue.products),
        schedule: describeSchedule(t, timed, first.timeZone, now, 'offer'),
        bdi: (text) => <bdi>{text}</bdi>,
      })}
      {playing.length < shops.length && ` · ${where}`}
    </p>
  );
}
