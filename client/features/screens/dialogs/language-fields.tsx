import type { ReactElement } from 'react';
import { LanguageOptions, ownNameOf } from '#client/common/language/options.tsx';
import { useUser } from '#client/data/session/session.ts';
import { SelectField } from '#client/ui/fields/select-field.tsx';
import { t } from '#client/ui/language/t.ts';
import type { ShopLanguages } from '#shared/screens/shop.ts';

interface LanguageFieldsProps {
  value: ShopLanguages;
  onChange: (value: ShopLanguages) => void;
}

export function LanguageFields({ value, onChange }: LanguageFieldsProps): ReactElement {
  const { businessLanguage } = useUser();
  const first = value.language ?? businessLanguage;
  // The business may since have taken the shop's second language as its own.
  const second = value.secondLanguage === first ? null : value.secondLanguage;

  function change(language: string | null, secondLanguage: string | null): void {
    const isSame = secondLanguage === (language ?? businessLanguage);
    onChange({ language, secondLanguage: isSame ? null : secondLanguage });
  }

  return (
    <>
      <SelectField
        label={t('Language')}
        hint={t('What customers read on this shop’s screens.')}
        value={value.language ?? ''}
        onChange={({ target }) => change(target.value || null, second)}
      >
        <option value="">
          {t('Same as the business ({language})', { language: ownNameOf(businessLanguage) })}
        </option>
        <LanguageOptions />
      </SelectField>
      <SelectField
        label={t('Second language')}
        hint={t('Kiosks get a switch for it, and you can give products and items a second text.')}
        value={second ?? ''}
        onChange={({ target }) => change(value.language, target.value || null)}
      >
        <option value="">{t('language|None')}</option>
        <LanguageOptions except={first} />
      </SelectField>
    </>
  );
}
