import { ListChecks, Plus } from 'lucide-react';
import { useDeferredValue, useState, type ReactElement } from 'react';
import { ShopsNotice } from '#client/common/connection-notice.tsx';
import { useIsLimited } from '#client/data/session/session.ts';
import { Button, LinkButton } from '#client/ui/buttons/button.tsx';
import { rich } from '#client/ui/language/rich.ts';
import { t } from '#client/ui/language/t.ts';
import { EmptyState } from '#client/ui/status/empty-state.tsx';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import type { Product } from '#shared/catalogue/product.ts';
import { CATALOGUE_PATH } from '#shared/protocol/pages.ts';
import { TabActions, useCatalogue } from '../catalogue-workspace.tsx';
import { Filters, NoMatches } from '../filters.tsx';
import { setsMatching } from '../listing.ts';
import styles from './set-card.module.css';
import { SetCard, type SetTask } from './set-card.tsx';
import { AddSetDialog, EditSetDialog } from './set-dialog.tsx';
import type { SetDraft } from './set-draft.ts';
import { StartingPoints } from './starting-points.tsx';
import { UsersDialog } from './users-dialog.tsx';
import { namesInWords } from './wording.ts';

export function ChoicesPage(): ReactElement {
  const { catalogue, save } = useCatalogue();
  const mayEdit = !useIsLimited();
  const [task, begin] = useState<SetTask | { kind: 'add'; start?: SetDraft }>();
  const [addedId, setAddedId] = useState<string>();
  const onClose = (): void => begin(undefined);

  // A set does nothing until products have it, so that question follows by itself.
  const added = catalogue.optionSets?.find(({ id }) => id === addedId);
  if (added && !task) {
    setAddedId(undefined);
    if (catalogue.products.length > 0) begin({ kind: 'give', set: added });
  }

  // Saving a set would settle a currency that the owner has yet to choose.
  if (mayEdit && catalogue.revision === 0) {
    const action = <LinkButton to={CATALOGUE_PATH}>{t('Choose your currency')}</LinkButton>;
    return <NoSets action={action} />;
  }
  return (
    <>
      {mayEdit && (
        <TabActions>
          <Button variant="primary" icon={Plus} onClick={() => begin({ kind: 'add' })}>
            {t('Add a set of choices')}
          </Button>
        </TabActions>
      )}
      {catalogue.optionSets ? (
        <SetList begin={mayEdit ? begin : undefined} />
      ) : (
        <NoSets
          action={mayEdit && <StartingPoints onPick={(start) => begin({ kind: 'add', start })} />}
        />
      )}
      {task?.kind === 'add' && (
        <AddSetDialog start={task.start} onAdded={setAddedId} {...{ catalogue, onClose }} />
      )}
      {task?.kind === 'edit' && <EditSetDialog set={task.set} {...{ catalogue, onClose }} />}
      {task?.kind === 'give' && <UsersDialog set={task.set} {...{ catalogue, save, onClose }} />}
    </>
  );
}

function NoSets({ action }: { action: ReactElement | false }): ReactElement {
  return (
    <EmptyState icon={ListChecks} title={t('No choices yet')} action={action}>
      {t('A size, a milk or a cut is set up once, and serves every product that you give it to.')}
    </EmptyState>
  );
}

function usersBySet({ products }: Catalogue): Map<string, Product[]> {
  const users = new Map<string, Product[]>();
  for (const product of products) {
    for (const id of product.optionSetIds ?? []) {
      if (!users.has(id)) users.set(id, []);
      users.get(id)?.push(product);
    }
  }
  return users;
}

function SetList({ begin }: { begin?: (task: SetTask) => void }): ReactElement {
  const { catalogue, save, shopChoice } = useCatalogue();
  const { shops, error, chosen, choose } = shopChoice;
  const [search, setSearch] = useState('');
  const sets = setsMatching(catalogue.optionSets ?? [], useDeferredValue(search));
  if (!shops) return <ShopsNotice subject="your products" error={error} />;

  const { currency } = catalogue;
  const withAll = shops.length > 1 || chosen ? [{ id: '', name: t('All shops') }, ...shops] : [];
  const users = usersBySet(catalogue);
  const usageOf = (products?: Product[]): string =>
    products ? t('Used by {names}.', { names: namesInWords(products) }) : t('No product uses it.');

  return (
    <>
      <Filters
        search={search}
        placeholder={t('Set or choice')}
        onSearch={setSearch}
        shops={begin ? withAll : shops}
        shopId={chosen?.id ?? ''}
        onShop={choose}
      />
      {chosen && (
        <p className="note">
          {rich('Sold-out marks here are for <b>{shop}</b> alone.', {
            shop: chosen.name,
            b: (text) => <bdi>{text}</bdi>,
          })}
        </p>
      )}
      {sets.length === 0 && <NoMatches>{t('No set or choice has that in its name.')}</NoMatches>}
      <div className={styles.cards}>
        {sets.map((set) => (
          <SetCard
            key={set.id}
            usage={usageOf(users.get(set.id))}
            shopId={chosen?.id}
            {...{ set, currency, shops, save, begin }}
          />
        ))}
      </div>
    </>
  );
}
