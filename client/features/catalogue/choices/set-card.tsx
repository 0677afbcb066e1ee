import { ListChecks, Pencil, Square, SquareCheck } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { Button, IconButton } from '#client/ui/buttons/button.tsx';
import { useLanguageChanges } from '#client/ui/language/spoken.tsx';
import { t } from '#client/ui/language/t.ts';
import { allergenList } from '#shared/catalogue/allergen-codes.ts';
import { idsOf, isSoldOutEverywhere, shopsMarking } from '#shared/catalogue/catalogue.ts';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import type { CatalogueChoice, CatalogueOptionSet } from '#shared/catalogue/option-set.ts';
import type { Currency } from '#shared/core/money.ts';
import type { Shop } from '#shared/screens/shop.ts';
import type { Save } from '../use-edits.ts';
import { choiceSoldOutEdit } from './edits.ts';
import styles from './set-card.module.css';
import { UnmetNotice } from './unmet-notice.tsx';
import { namesInWords, ruleInWords, surchargeInWords } from './wording.ts';

export interface SetTask {
  kind: 'edit' | 'give';
  set: CatalogueOptionSet;
}

interface SetCardProps {
  set: CatalogueOptionSet;
  /** Which products have it, in words. */
  usage: string;
  currency: Currency;
  shops: Shop[];
  /** With none, the marks speak for every shop. */
  shopId?: string;
  save: Save<Catalogue>;
  /** Absent for someone who may only mark their shops' stock. */
  begin?: (task: SetTask) => void;
}

export const SetCard = memo(function SetCard(props: SetCardProps): ReactElement {
  useLanguageChanges();
  const { set, usage, currency, shops, shopId, save, begin } = props;
  const shopIds = new Set(shopId ? [shopId] : idsOf(shops));
  const isOut = (choice: CatalogueChoice): boolean => isSoldOutEverywhere(choice, shopIds);

  function row(choice: CatalogueChoice): ReactElement {
    const { id, name, priceCents, isDefault, allergens } = choice;
    const isSoldOut = isOut(choice);
    const marking = new Set(shopsMarking(choice));
    const outIn =
      shopId || isSoldOut ? [] : shops.filter((shop) => marking.has(shop.id) !== choice.soldOut);
    const notes = [isDefault && t('Preselected'), allergenList(t, allergens)].filter(Boolean);
    return (
      <li key={id} data-sold-out={isSoldOut}>
        <div className={styles.words}>
          <bdi>{name}</bdi>
          {notes.length > 0 && <p className="hint">{notes.join(' · ')}</p>}
          {outIn.length > 0 && (
            <p className={styles.elsewhere}>
              {t('Sold out in {shops}.', { shops: namesInWords(outIn) })}
            </p>
          )}
        </div>
        {priceCents > 0 && (
          <span className={styles.price}>{surchargeInWords(priceCents, currency)}</span>
        )}
        <Button
          className={styles.soldOut}
          icon={isSoldOut ? SquareCheck : Square}
          aria-label={t('{name} ({set}) sold out', { name, set: set.name })}
          aria-pressed={isSoldOut}
          onClick={() => save(name, choiceSoldOutEdit(id, !isSoldOut, shopId))}
        >
          {t('Sold out')}
        </Button>
      </li>
    );
  }

  return (
    <article className={styles.card} aria-label={set.name}>
      <div className={styles.top}>
        <div className={styles.words}>
          <h2>
            <bdi>{set.name}</bdi>
          </h2>
          <p className="note">{ruleInWords(set)}</p>
        </div>
        {begin && (
          <IconButton
            icon={Pencil}
            label={t('Edit {name}', { name: set.name })}
            onClick={() => begin({ kind: 'edit', set })}
          />
        )}
      </div>
      <ul>{set.choices.map(row)}</ul>
      <div className={styles.foot}>
        <p className="note">{usage}</p>
        {begin && (
          <Button
            icon={ListChecks}
            aria-label={t('Choose products for {name}', { name: set.name })}
            onClick={() => begin({ kind: 'give', set })}
          >
            {t('Choose products')}
          </Button>
        )}
        <UnmetNotice min={set.min} left={set.choices.filter((each) => !isOut(each)).length} />
      </div>
    </article>
  );
});
