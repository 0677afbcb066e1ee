import { Globe } from 'lucide-react';
import type { ReactElement } from 'react';
import { LanguageOptions } from '#client/common/language/options.tsx';
import { useDownloadProblem } from '#client/common/language/pickers.tsx';
import { localeFor } from '#client/data/app-words.ts';
import { useSession } from '#client/data/session/session.ts';
import { t } from '#client/ui/language/t.ts';
import { Message } from '#client/ui/status/message.tsx';
import { languageOf } from '#shared/core/message.ts';
import styles from './visitors-language.module.css';

export function VisitorsLanguage(): ReactElement {
  const { visitorsLanguage, chooseAsVisitor } = useSession();
  return (
    <span className={styles.picker}>
      <Globe size={18} aria-hidden />
      <select
        aria-label={t('Language')}
        value={languageOf(localeFor(visitorsLanguage))}
        onChange={({ target }) => chooseAsVisitor(target.value)}
      >
        <LanguageOptions />
      </select>
    </span>
  );
}

export function VisitorsLanguageProblem(): ReactElement | null {
  const problem = useDownloadProblem(useSession().visitorsLanguage);
  return problem ? <Message tone="warning">{problem}</Message> : null;
}
