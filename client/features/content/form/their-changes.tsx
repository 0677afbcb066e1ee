import type { ReactElement } from 'react';
import { EDITORS } from '#client/content-types/editors.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { t } from '#client/ui/language/t.ts';
import { Message } from '#client/ui/status/message.tsx';
import { readSecondTextName } from '#shared/content/second-texts.ts';
import { listInWords } from '#shared/core/figures.ts';
import { languageName } from '#shared/core/language-name.ts';
import { msg } from '#shared/core/message.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import { describeSchedule } from '#shared/schedule/describe.ts';
import styles from './content-dialog.module.css';
import type { Part } from './draft-changes.ts';

/** Such as "Someone else changed the theme and the title to “Rye bread”." */
export function describeChanges(
  parts: Part[],
  item: FeedItem,
  timeZone: string,
  now: number,
): string {
  const { fields } = EDITORS[item.content.type];
  const labelOf = (name: string): string => t(fields[name]?.label ?? msg('the schedule'));
  const values: Partial<Record<Part, string>> = {
    title: item.content.title,
    schedule: describeSchedule(t, item, timeZone, now),
  };
  const changes = parts.map((name) => {
    const second = readSecondTextName(name);
    if (second) {
      const language = languageName(t, second.language);
      return t('{field} in {language}', { field: labelOf(second.field), language });
    }
    const [part, value] = [labelOf(name), values[name]];
    return value ? t('{part} to “{value}”', { part, value }) : part;
  });
  return t('Someone else changed {changes}.', { changes: listInWords(t, changes) });
}

interface TheirChangesProps {
  description: string;
  /** Whether this form has changed any of the same parts. */
  isClashing: boolean;
  onTake: () => void;
}

/** The fields are left as they are, since they would change under the user's hands. */
export function TheirChanges({ description, isClashing, onTake }: TheirChangesProps): ReactElement {
  return (
    <Message tone="warning">
      <div className={styles.theirs}>
        <p>
          {description}{' '}
          {isClashing ? t('Yours differs, and is not saved yet.') : t('Saving keeps that.')}
        </p>
        <Button onClick={onTake}>{isClashing ? t('Use theirs') : t('Show it here')}</Button>
      </div>
    </Message>
  );
}
