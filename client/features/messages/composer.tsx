import { useEffect, useState, type ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { api, forgetRequestsInDoubt } from '#client/data/http.ts';
import { useIsLimited } from '#client/data/session/session.ts';
import { useAction } from '#client/data/use-action.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { CheckList } from '#client/ui/fields/check-list.tsx';
import { Checkbox } from '#client/ui/fields/checkbox.tsx';
import { ChoiceGroup } from '#client/ui/fields/choice-group.tsx';
import { Form } from '#client/ui/fields/form.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { Card } from '#client/ui/layout/card.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { useToast } from '#client/ui/status/toast.tsx';
import { numberInWords } from '#shared/core/figures.ts';
import { countCharacters } from '#shared/core/text.ts';
import { DEFAULT_MESSAGE_MINUTES, MAX_MESSAGE_LENGTH } from '#shared/messages/limits.ts';
import { countScreens, type MessageScreens } from '#shared/messages/screens.ts';
import type { Shop } from '#shared/screens/shop.ts';
import styles from './messages.module.css';
import { Preview } from './preview.tsx';
import { Reach } from './reach.tsx';

const DURATIONS = [
  { minutes: 15, count: 15, unit: 'minute', unitDisplay: 'short' },
  { minutes: 60, count: 1, unit: 'hour', unitDisplay: 'short' },
  { minutes: 4 * 60, count: 4, unit: 'hour', unitDisplay: 'short' },
  { minutes: 24 * 60, count: 1, unit: 'day', unitDisplay: 'long' },
  { minutes: 7 * 24 * 60, count: 7, unit: 'day', unitDisplay: 'long' },
] as const;

/** Whoever opens the page has come to type. */
const focus = (field: HTMLInputElement | null): void => field?.focus();

interface ComposerProps {
  /** Those that the user works in. */
  shops: Shop[];
  /** Absent while the server is out of reach. */
  screens?: MessageScreens;
  hasPublicFeed: boolean;
}

export function Composer({ shops, screens, hasPublicFeed }: ComposerProps): ReactElement {
  // Whoever comes from one shop's counter means that shop.
  const cameFrom = useSearchParams()[0].getAll('shop');
  const [chosenIds, setChosenIds] = useState(cameFrom);
  const [reach, setReach] = useState(cameFrom.length > 0 ? 'chosen' : 'every');
  const [text, setText] = useState('');
  const [triedText, setTriedText] = useState('');
  const [minutes, setMinutes] = useState(String(DEFAULT_MESSAGE_MINUTES));
  const [publicChoice, setPublicChoice] = useState<boolean>();
  const { busy, error, run } = useAction();
  const toast = useToast();
  const isLimited = useIsLimited();
  useEffect(() => forgetRequestsInDoubt, []);

  const isChosen = reach === 'chosen' && shops.length > 1;
  const shopIds = isChosen ? chosenIds.filter((id) => shops.some((shop) => shop.id === id)) : null;
  const mayBePublic = hasPublicFeed && !isLimited;
  const isPublic = mayBePublic && (publicChoice ?? !isChosen);

  async function send(): Promise<void> {
    setTriedText(text);
    await api('POST /api/messages', {
      body: { text, shopIds, isPublic, minutes: Number(minutes) },
    });
    // What has been typed since is the next message.
    setText((typed) => (typed === text ? '' : typed));
    toast({ text: t('Your message is running.') });
  }

  return (
    <Card className={styles.composer} aria-label={t('Write a message')}>
      <Form onSubmit={() => run(send)}>
        <TextField
          label={t('strip|Message')}
          placeholder={t('Running 10 minutes late')}
          count={{ used: countCharacters(text, MAX_MESSAGE_LENGTH * 2), limit: MAX_MESSAGE_LENGTH }}
          value={text}
          onChange={(event) => setText(event.target.value)}
          dir="auto"
          autoComplete="off"
          enterKeyHint="send"
          ref={focus}
        />
        <Preview text={text.trim() || t('Running 10 minutes late')} shopId={shopIds?.[0]} />
        <ChoiceGroup
          label={t('How long')}
          choices={DURATIONS.map(({ count, unit, unitDisplay, ...duration }) => ({
            value: String(duration.minutes),
            label: numberInWords(t, count, { style: 'unit', unit, unitDisplay }),
          }))}
          value={minutes}
          onChange={setMinutes}
        />
        {shops.length > 1 && (
          <ChoiceGroup
            label={t('Where')}
            choices={[
              { value: 'every', label: t(isLimited ? 'All my shops' : 'Every shop') },
              { value: 'chosen', label: t('Chosen shops') },
            ]}
            value={reach}
            onChange={setReach}
          />
        )}
        {shopIds && (
          <CheckList
            label={t('Shops')}
            searchLabel={t('Search shops')}
            choices={shops}
            ids={shopIds}
            onChange={setChosenIds}
          />
        )}
        {mayBePublic && (
          <Checkbox
            label={t('Also on TVs that use the public address')}
            checked={isPublic}
            onChange={setPublicChoice}
          />
        )}
        <Button type="submit" variant="primary" busy={busy}>
          {t('Show it now')}
        </Button>
        {error && text === triedText && <Message tone="error">{error}</Message>}
        <Reach
          counts={screens && countScreens(screens, shopIds)}
          isPublic={hasPublicFeed ? isPublic : undefined}
        />
      </Form>
    </Card>
  );
}
