import { useContext, type ReactElement } from 'react';
import { PricesContext } from '#client/drawing/prices.ts';
import { Checkbox } from '#client/ui/fields/checkbox.tsx';
import { t } from '#client/ui/language/t.ts';
import { Message } from '#client/ui/status/message.tsx';
import { productsOn } from '#shared/catalogue/groups.ts';
import styles from './group-picker.module.css';

interface GroupPickerProps {
  /** With none, the board shows all. */
  value: string[];
  onChange: (groups: string[]) => void;
}

export function GroupPicker({ value, onChange }: GroupPickerProps): ReactElement | null {
  const menu = useContext(PricesContext)?.menu;
  if (!menu) return null;
  const { groups, groupHours } = menu;
  const hasHours = productsOn(menu, { groups: value }).some(({ groupId }) => groupHours?.[groupId]);
  const names = [...new Set([...groups, ...value])];
  if (names.length === 0) {
    return (
      <Message tone="info">
        {t('Your catalogue has no products yet. They appear on this board as you add them.')}
      </Message>
    );
  }

  return (
    <fieldset>
      <legend>{t('Groups')}</legend>
      <p className="hint">
        {value.length === 0
          ? t('Showing every group, and any that you add later. Tick some to show only those.')
          : t('Showing only these. Untick them all to show every group.')}
      </p>
      <div className={styles.groups}>
        {names.map((name) => (
          <Checkbox
            key={name}
            label={groups.includes(name) ? name : t('{name} (no products)', { name })}
            checked={value.includes(name)}
            onChange={(isOn) =>
              onChange(names.filter((each) => (each === name ? isOn : value.includes(each))))
            }
          />
        ))}
      </div>
      {hasHours && (
        <p className="hint">
          {t(
            'A group with hours shows only during them, in the preview too. The board leaves the air while all its groups are closed.',
          )}
        </p>
      )}
    </fieldset>
  );
}
