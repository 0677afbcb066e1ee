import { Coins, Download, PackageOpen, Plus, Upload } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useIsLimited, useUser } from '#client/data/session/session.ts';
import { urlOf } from '#client/data/http.ts';
import { Button, LinkButton } from '#client/ui/buttons/button.tsx';
import { t } from '#client/ui/language/t.ts';
import { EmptyState } from '#client/ui/status/empty-state.tsx';
import { TabActions, useCatalogue } from './catalogue-workspace.tsx';
import { FirstCurrency } from './currency/currency-forms.tsx';
import { guessCurrency } from './currency/guess.ts';
import { TaskDialog } from './dialogs/task-dialog.tsx';
import { ProductList } from './list/product-list.tsx';
import type { Task } from './task.ts';

export function CataloguePage(): ReactElement {
  return useIsLimited() ? <ShopPrices /> : <Products />;
}

/** For an editor of some shops, who leaves alone what all shops share. */
function ShopPrices(): ReactElement {
  const { catalogue, shopChoice, save } = useCatalogue();
  return catalogue.products.length > 0 ? (
    <ProductList {...{ catalogue, shopChoice, save }} />
  ) : (
    <EmptyState icon={PackageOpen} title={t('No products yet')}>
      {t('They appear here as soon as they are in the catalogue.')}
    </EmptyState>
  );
}

function Products(): ReactElement {
  const { catalogue, shopChoice, save } = useCatalogue();
  const [task, begin] = useState<Task>();
  // Prices mean nothing without a currency, so a catalogue that was never saved asks for one.
  const isNew = catalogue.revision === 0;
  const { timeZone } = useUser();
  // English is also what someone reads whose own language is missing, so it says little.
  const locale = t.language === 'en' ? navigator.language : t.locale;
  const [firstCurrency, setFirstCurrency] = useState(() => guessCurrency(locale, timeZone));

  return (
    <>
      <TabActions>
        <Button
          icon={Upload}
          onClick={() =>
            begin({ kind: 'import', currency: isNew ? firstCurrency : catalogue.currency })
          }
        >
          {t('Import price list')}
        </Button>
        {catalogue.products.length > 0 && (
          <LinkButton icon={Download} to={urlOf('GET /api/products.csv')} reloadDocument download>
            {t('Export CSV')}
          </LinkButton>
        )}
        {!isNew && (
          <>
            <Button icon={Coins} onClick={() => begin({ kind: 'change-currency' })}>
              <span className="visually-hidden">{t('Currency:')} </span>
              {catalogue.currency.code}
            </Button>
            <Button variant="primary" icon={Plus} onClick={() => begin({ kind: 'add-product' })}>
              {t('Add a product')}
            </Button>
          </>
        )}
      </TabActions>
      {isNew && <FirstCurrency currency={firstCurrency} onChange={setFirstCurrency} />}
      {!isNew && catalogue.products.length === 0 && (
        <EmptyState
          icon={PackageOpen}
          title={t('No products yet')}
          action={
            <Button icon={Plus} onClick={() => begin({ kind: 'add-product' })}>
              {t('Add your first product')}
            </Button>
          }
        >
          {t('What you list here is what your menu boards show and your kiosks sell.')}
        </EmptyState>
      )}
      {catalogue.products.length > 0 && <ProductList {...{ catalogue, shopChoice, save, begin }} />}
      {task && (
        <TaskDialog
          {...{ task, catalogue, save }}
          shop={shopChoice.chosen}
          onClose={() => begin(undefined)}
        />
      )}
    </>
  );
}
