import { BadgePercent, PackageOpen, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTopic } from '#client/data/live/use-topic.ts';
import { useNow } from '#client/data/use-now.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { ConfirmDialog } from '#client/ui/dialogs/confirm-dialog.tsx';
import { t } from '#client/ui/language/t.ts';
import { Card } from '#client/ui/layout/card.tsx';
import { EmptyState } from '#client/ui/status/empty-state.tsx';
import { offerName } from '#shared/catalogue/offer-words.ts';
import { msg, type Message } from '#shared/core/message.ts';
import { TabActions, useCatalogue } from '../catalogue-workspace.tsx';
import { offerRemoval } from './edits.ts';
import { OfferDialog } from './offer-dialog.tsx';
import { OfferRow, type OfferTask } from './offer-row.tsx';
import styles from './offers.module.css';
import { ShowDialog } from './show-dialog.tsx';
import { shopsOf, standingOf, zonesOf, type Standing } from './standing.ts';

const SECTIONS: [Standing, Message][] = [
  ['running', msg('offers|Running now')],
  ['coming', msg('offers|Coming up')],
  ['paused', msg('offers|Paused')],
  ['ended', msg('offers|Ended')],
];

export function OffersPage(): ReactElement | null {
  const { catalogue, save } = useCatalogue();
  const shops = useTopic('shops').snapshot;
  const canShow = Boolean(useTopic('feed-list').snapshot?.length);
  const now = useNow();
  const [task, begin] = useState<OfferTask | { kind: 'add'; offer?: undefined }>();
  const close = (): void => begin(undefined);
  if (!shops) return null;
  if (catalogue.products.length === 0) {
    return (
      <EmptyState icon={PackageOpen} title={t('No products yet')}>
        {t('An offer lowers the price of products, so add those first.')}
      </EmptyState>
    );
  }

  const rows = (catalogue.offers ?? []).toReversed().map((offer) => {
    const own = shopsOf(offer.shopIds, shops);
    return { offer, shops: own, standing: standingOf(offer, zonesOf(own), now) };
  });
  const namesShops = shops.length > 1 || rows.some(({ offer }) => offer.hasOtherShops);
  const removed = task?.kind === 'remove' && offerName(task.offer, catalogue.products);

  return (
    <>
      {shops.length > 0 && (
        <TabActions>
          <Button variant="primary" icon={Plus} onClick={() => begin({ kind: 'add' })}>
            {t('Add an offer')}
          </Button>
        </TabActions>
      )}
      {rows.length === 0 && (
        <EmptyState icon={BadgePercent} title={t('No offers yet')}>
          {t(
            'A lower price, a percentage off, or two for one. Offers start and end by themselves, on boards, kiosks and screens.',
          )}
        </EmptyState>
      )}
      <div className={styles.sections}>
        {SECTIONS.map(([standing, title]) => {
          const found = rows.filter((row) => row.standing === standing);
          if (found.length === 0) return null;
          return (
            <Card key={standing} aria-label={t(title)}>
              <h2>{t(title)}</h2>
              <ul>
                {found.map((row) => (
                  <OfferRow key={row.offer.id} {...row} {...{ namesShops, now, canShow, begin }} />
                ))}
              </ul>
            </Card>
          );
        })}
      </div>
      {(task?.kind === 'add' || task?.kind === 'edit' || task?.kind === 'rerun') && (
        <OfferDialog
          offer={task.offer}
          isRerun={task.kind === 'rerun'}
          shops={shops}
          onClose={close}
        />
      )}
      {task?.kind === 'show' && <ShowDialog offerId={task.offer.id} onClose={close} />}
      {removed && (
        <ConfirmDialog
          title={t('Remove {name}?', { name: removed })}
          confirmLabel={t('Remove')}
          cancelLabel={t('Cancel')}
          onConfirm={() => {
            save(removed, offerRemoval(task.offer.id));
            close();
          }}
          onCancel={close}
        >
          {t('The usual prices apply again, and its slides leave the air. Past orders keep it.')}
        </ConfirmDialog>
      )}
    </>
  );
}
