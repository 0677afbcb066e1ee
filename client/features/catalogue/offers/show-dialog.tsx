import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { useTopic } from '#client/data/live/use-topic.ts';
import { NamedSelect } from '#client/ui/fields/named-select.tsx';
import { t } from '#client/ui/language/t.ts';
import { newOfferSlidePath } from '#shared/protocol/pages.ts';

/** Asks for a feed, whose own form then designs the slide. */
export function ShowDialog({ offerId, onClose }: Closable & { offerId: string }): ReactElement {
  const feeds = useTopic('feed-list').snapshot ?? [];
  const [feedId = feeds[0]?.id ?? '', setFeedId] = useState<string>();
  const navigate = useNavigate();
  const open = async (): Promise<void> => navigate(newOfferSlidePath(offerId, feedId));

  return (
    <FormDialog
      title={t('Show on screens')}
      submitLabel={t('Design the slide')}
      onSubmit={open}
      onClose={onClose}
    >
      <NamedSelect label={t('Feed')} of={feeds} value={feedId} onChoose={setFeedId} />
      <p className="hint">
        {t(
          'The slide takes its picture and price from the catalogue, and plays only while the offer runs.',
        )}
      </p>
    </FormDialog>
  );
}
