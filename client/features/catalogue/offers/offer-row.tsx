import { CircleStop, MonitorPlay, Pause, Pencil, Play, RotateCcw, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useIsLimited, useSession } from '#client/data/session/session.ts';
import { Button, IconButton } from '#client/ui/buttons/button.tsx';
import { MoreActions, type Action } from '#client/ui/buttons/menu.tsx';
import { t } from '#client/ui/language/t.ts';
import { useToast } from '#client/ui/status/toast.tsx';
import type { OfferChanges } from '#shared/catalogue/offer-schemas.ts';
import { offerName, productsOf, termsInWords } from '#shared/catalogue/offer-words.ts';
import type { Offer } from '#shared/catalogue/offer.ts';
import { listInWords } from '#shared/core/figures.ts';
import { describeSchedule } from '#shared/schedule/describe.ts';
import { MINUTE_MS } from '#shared/schedule/zone.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { useCatalogue } from '../catalogue-workspace.tsx';
import { offerEdit } from './edits.ts';
import styles from './offers.module.css';
import type { Standing } from './standing.ts';
import { noCheaperInWords, WasAndNow } from './was-and-now.tsx';

const MOST_NAMED = 3;
/** More than this page's idea of the server's time can be ahead of it. */
const CLOCK_MARGIN_MS = 5000;

export interface OfferTask {
  kind: 'edit' | 'rerun' | 'remove' | 'show';
  offer: Offer;
}

interface OfferRowProps {
  offer: Offer;
  standing: Standing;
  /** Those that it runs in. */
  shops: Shop[];
  /** A business with one shop need not be told where. */
  namesShops: boolean;
  now: number;
  /** Whether the reader has a feed to put it in. */
  canShow: boolean;
  begin: (task: OfferTask) => void;
}

function shopsInWords({ shopIds, hasOtherShops }: Offer, shops: Shop[]): string {
  if (!shopIds) return t('Every shop');
  if (shops.length > MOST_NAMED)
    return t('{count, plural, one {# shop} other {# shops}}', { count: shops.length });
  const names = shops.map(({ name }) => name);
  return listInWords(t, hasOtherShops ? [...names, t('other shops')] : names);
}

export function OfferRow(props: OfferRowProps): ReactElement {
  const { offer, standing, shops, namesShops, now, canShow, begin } = props;
  const { catalogue, save } = useCatalogue();
  const { serverNow } = useSession();
  const toast = useToast();
  const isShared = useIsLimited() && (!offer.shopIds || offer.hasOtherShops);
  const { currency } = catalogue;
  const products = productsOf(offer, catalogue.products);
  const name = offerName(offer, products);
  const { expiresAt, typedEnd, isPaused } = offer;
  const timed = { status: isPaused ? 'paused' : 'active', content: offer, expiresAt } as const;
  const hasEnded = standing === 'ended';
  const warning = !hasEnded && noCheaperInWords({ terms: offer, products, shops });
  const change = (changes: OfferChanges): void => save(name, offerEdit(offer.id, changes));

  function end(): void {
    // The page renews its time on each minute, and must see at once that the offer is over.
    const at = Math.floor((serverNow() - CLOCK_MARGIN_MS) / MINUTE_MS) * MINUTE_MS;
    change({ expiresAt: new Date(at).toISOString(), typedEnd: null });
    const undo = (): void => change({ expiresAt: expiresAt ?? null, typedEnd: typedEnd ?? null });
    toast({ text: t('Ended “{name}”', { name }), action: { label: t('Undo'), run: undo } });
  }

  const whileCurrent: Action[] = [
    isPaused
      ? { label: t('Resume'), icon: Play, run: () => change({ isPaused: false }) }
      : { label: t('Pause'), icon: Pause, run: () => change({ isPaused: true }) },
    { label: t('End now'), icon: CircleStop, run: end },
  ];
  const remove = { label: t('Remove'), icon: Trash2, run: () => begin({ kind: 'remove', offer }) };

  return (
    <li className={styles.row} aria-label={name} data-standing={standing}>
      <strong className={styles.terms}>
        {termsInWords(t, offer, currency, products[0]?.unit)}
      </strong>
      <div className={styles.text}>
        <h3>
          <bdi>{name}</bdi>
        </h3>
        <p className="note">
          {describeSchedule(t, timed, shops[0]?.timeZone ?? 'UTC', now, 'offer')}
          {namesShops && ` · ${shopsInWords(offer, shops)}`}
        </p>
        {!hasEnded && (
          <WasAndNow {...{ products, shops, currency }} terms={offer} most={MOST_NAMED} />
        )}
        {warning && <p className={styles.warning}>{warning}</p>}
        {isShared && <p className="note">{t('Only an editor of all its shops can change it.')}</p>}
      </div>
      <div className={styles.actions}>
        {!hasEnded && canShow && (
          <Button icon={MonitorPlay} onClick={() => begin({ kind: 'show', offer })}>
            {t('Show on screens')}
          </Button>
        )}
        {hasEnded && !isShared && (
          <Button icon={RotateCcw} onClick={() => begin({ kind: 'rerun', offer })}>
            {t('Run again')}
          </Button>
        )}
        {!hasEnded && !isShared && (
          <IconButton
            icon={Pencil}
            label={t('Edit {name}', { name })}
            onClick={() => begin({ kind: 'edit', offer })}
          />
        )}
        {!isShared && (
          <MoreActions
            label={t('More for {name}', { name })}
            actions={hasEnded ? [remove] : [...whileCurrent, remove]}
          />
        )}
      </div>
    </li>
  );
}
