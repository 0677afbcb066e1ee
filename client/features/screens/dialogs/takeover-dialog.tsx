import { useState, type ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { api } from '#client/data/http.ts';
import { useSecondLanguages } from '#client/data/second-languages.ts';
import { useIsLimited } from '#client/data/session/session.ts';
import { CheckList } from '#client/ui/fields/check-list.tsx';
import { Checkbox } from '#client/ui/fields/checkbox.tsx';
import { ChoiceGroup } from '#client/ui/fields/choice-group.tsx';
import type { ReadField } from '#client/ui/fields/form.tsx';
import { SelectField } from '#client/ui/fields/select-field.tsx';
import { TextArea, TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { Message } from '#client/ui/status/message.tsx';
import { MAX_BODY_LENGTH, MAX_TITLE_LENGTH } from '#shared/content/limits.ts';
import { numberInWords } from '#shared/core/figures.ts';
import { languageName } from '#shared/core/language-name.ts';
import { countCharacters } from '#shared/core/text.ts';
import { currentTakeovers } from '#shared/screens/current-takeovers.ts';
import { useScreensPage } from '../page-context.ts';

type Texts = { title: string; body: string };

const DURATIONS = [
  { minutes: 15, unit: 'minute', count: 15 },
  ...[1, 4, 24].map((count) => ({ minutes: count * 60, unit: 'hour', count })),
];

export function TakeoverDialog({ onClose }: Closable): ReactElement {
  const { survey } = useScreensPage();
  const [title, setTitle] = useState('');
  const [body, setBody] = useState('');
  const languages = useSecondLanguages();
  const [translations, setTranslations] = useState<Record<string, Texts>>({});
  const [reach, setReach] = useState<'every' | 'chosen'>('every');
  const [shopIds, setShopIds] = useState<string[]>([]);
  const [publicChoice, setPublicChoice] = useState<boolean>();
  const isLimited = useIsLimited();
  const [onTop] = currentTakeovers(survey.takeovers, survey.now);
  const mustWait = isLimited && onTop && !onTop.isByManager;
  const mayBePublic = !isLimited && survey.hasPublicFeed;
  // TVs on the public address are in no shop, so a message for some shops leaves them out at first.
  const isPublic = mayBePublic && (publicChoice ?? reach === 'every');

  const start = (read: ReadField): Promise<unknown> =>
    api('POST /api/takeovers', {
      body: {
        title,
        body,
        translations,
        shopIds: reach === 'chosen' ? shopIds : null,
        isPublic,
        minutes: Number(read('minutes')) || null,
      },
    });

  return (
    <FormDialog
      title={t('Show an urgent message')}
      submitLabel={t(mustWait ? 'Show it afterwards' : 'Show it now')}
      isDangerous
      onSubmit={start}
      onClose={onClose}
    >
      {mustWait && (
        <Message tone="warning">
          {t('The owner’s urgent message “{title}” is running. Yours shows once that has ended.', {
            title: onTop.title,
          })}
        </Message>
      )}
      <TextField
        label={t('Urgent message')}
        hint={t(
          'It replaces whatever your screens show, and wakes dark ones. An offline screen gets it when it reconnects.',
        )}
        count={{ used: countCharacters(title), limit: MAX_TITLE_LENGTH }}
        value={title}
        onChange={(event) => setTitle(event.target.value)}
        autoComplete="off"
        data-autofocus
      />
      <TextArea
        label={t('Detail (optional)')}
        rows={2}
        count={{ used: countCharacters(body), limit: MAX_BODY_LENGTH }}
        value={body}
        onChange={(event) => setBody(event.target.value)}
      />
      {languages.map((language) => (
        <SecondTextFields
          key={language}
          language={language}
          texts={translations[language]}
          hasBody={body !== ''}
          onChange={(texts) => setTranslations({ ...translations, [language]: texts })}
        />
      ))}
      {survey.shops.length > 1 && (
        <ChoiceGroup
          label={t('Where')}
          choices={[
            { value: 'every', label: t('Every shop') },
            { value: 'chosen', label: t('Chosen shops') },
          ]}
          value={reach}
          onChange={setReach}
        />
      )}
      {reach === 'chosen' && (
        <CheckList
          label={t('Shops')}
          searchLabel={t('Search shops')}
          choices={survey.shops}
          ids={shopIds}
          onChange={setShopIds}
        />
      )}
      {mayBePublic && (
        <div>
          <Checkbox
            label={t('Also on TVs that use the public address')}
            checked={isPublic}
            onChange={setPublicChoice}
          />
          <p className="hint">
            {t(
              'Those play your display or private feed URL without pairing, in any shop. Anyone who opens that address would see the message.',
            )}
          </p>
        </div>
      )}
      <SelectField label={t('How long')} name="minutes">
        <option value="">{t('Until I end it')}</option>
        {DURATIONS.map(({ minutes, unit, count }) => (
          <option key={minutes} value={minutes}>
            {numberInWords(t, count, { style: 'unit', unit, unitDisplay: 'long' })}
          </option>
        ))}
      </SelectField>
    </FormDialog>
  );
}

interface SecondTextFieldsProps {
  language: string;
  texts?: Texts;
  hasBody: boolean;
  onChange: (texts: Texts) => void;
}

function SecondTextFields({
  language,
  texts,
  hasBody,
  onChange,
}: SecondTextFieldsProps): ReactElement {
  const { title = '', body = '' } = texts ?? {};
  const named = { language: languageName(t, language) };
  return (
    <>
      <TextField
        label={t('Text in {language} (optional)', named)}
        lang={language}
        count={{ used: countCharacters(title), limit: MAX_TITLE_LENGTH }}
        value={title}
        onChange={(event) => onChange({ title: event.target.value, body })}
        autoComplete="off"
      />
      {(hasBody || body) && (
        <TextArea
          label={t('Detail in {language} (optional)', named)}
          lang={language}
          rows={2}
          count={{ used: countCharacters(body), limit: MAX_BODY_LENGTH }}
          value={body}
          onChange={(event) => onChange({ title, body: event.target.value })}
        />
      )}
    </>
  );
}
