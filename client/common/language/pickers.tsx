import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { downloads, localeFor } from '#client/data/app-words.ts';
import { explain } from '#client/data/http.ts';
import { useSession, useUser } from '#client/data/session/session.ts';
import fields from '#client/ui/fields/text-field.module.css';
import { t } from '#client/ui/language/t.ts';
import { ListRow } from '#client/ui/layout/list-card.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { languageOf } from '#shared/core/message.ts';
import { LanguageOptions, ownNameOf } from './options.tsx';
import styles from './pickers.module.css';

/** Says so while the words of a choice cannot be fetched. */
export function useDownloadProblem(choice: string | undefined): string | undefined {
  return useStore(downloads, (known) => known[localeFor(choice)] === null)
    ? t('That language could not be loaded. Trying again…')
    : undefined;
}

export function OwnLanguageRow(): ReactElement {
  const { language } = useUser();
  const { send } = useSession();
  return (
    <SavingRow
      label={t('Your language')}
      hint={t('For these pages and your emails, on every device.')}
      problem={useDownloadProblem(language)}
      saved={language ?? ''}
      save={(chosen) => send('PATCH /api/account', { body: { language: chosen || null } })}
    >
      <option value="">
        {t('Same as the browser ({language})', { language: ownNameOf(languageOf(localeFor())) })}
      </option>
      <LanguageOptions />
    </SavingRow>
  );
}

export function BusinessLanguageRow(): ReactElement {
  const { businessLanguage } = useUser();
  const { send } = useSession();
  return (
    <SavingRow
      label={t('Business language')}
      hint={t(
        'What customers read on your screens, unless a shop has its own. Your own texts are not translated.',
      )}
      saved={businessLanguage}
      save={(language) => send('PATCH /api/business', { body: { language } })}
    >
      <LanguageOptions />
    </SavingRow>
  );
}

interface SavingRowProps {
  label: string;
  hint: string;
  problem?: string;
  saved: string;
  save: (value: string) => Promise<void>;
  children: ReactNode;
}

/** Arrow keys change a select at each step, so choices are saved in turn and only the last counts. */
function SavingRow({ label, hint, problem, saved, save, children }: SavingRowProps): ReactElement {
  const [unsaved, setUnsaved] = useState<string>();
  const [failure, setFailure] = useState<unknown>();
  const latest = useRef<string>(undefined);

  async function choose(value: string): Promise<void> {
    const isSaving = latest.current !== undefined;
    latest.current = value;
    setUnsaved(value);
    setFailure(undefined);
    if (isSaving) return;

    let sent: string | undefined;
    try {
      while (sent !== latest.current) await save((sent = latest.current));
    } catch (error) {
      setFailure(error);
    }
    latest.current = undefined;
    setUnsaved(undefined);
  }

  const error = failure ? explain(failure) : problem;
  return (
    <ListRow name={label} detail={hint}>
      <div className={styles.select}>
        <select
          className={fields.input}
          aria-label={label}
          aria-busy={unsaved !== undefined}
          value={unsaved ?? saved}
          onChange={({ target }) => void choose(target.value)}
        >
          {children}
        </select>
      </div>
      {error && (
        <div className={styles.error}>
          <Message tone="error">{error}</Message>
        </div>
      )}
    </ListRow>
  );
}
