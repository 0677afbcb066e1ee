import { BadgePercent } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useTopic } from '#client/data/live/use-topic.ts';
import { useNow } from '#client/data/use-now.ts';
import { useLook } from '#client/drawing/look.ts';
import { NamedSelect } from '#client/ui/fields/named-select.tsx';
import { rich } from '#client/ui/language/rich.ts';
import { t } from '#client/ui/language/t.ts';
import { Message } from '#client/ui/status/message.tsx';
import { hasEnded } from '#shared/catalogue/fit-offers.ts';
import { offerName, termsInWords } from '#shared/catalogue/offer-words.ts';
import type { Offer } from '#shared/catalogue/offer.ts';
import { MAX_TITLE_LENGTH } from '#shared/content/limits.ts';
import { msg, type Translate } from '#shared/core/message.ts';
import { OFFERS_PATH } from '#shared/protocol/pages.ts';
import { defineEditor, type ControlsProps } from '../editor.ts';
import { DurationField, ThemePicker, TitleField } from '../form/controls.tsx';
import { durationField, plainField, themeField, titleField } from '../form/fields.ts';
import { OrderingCodeField, orderingCodeField } from '../ordering-code/field.tsx';

const fields = {
  offerId: plainField(msg('the offer'), ''),
  title: titleField,
  theme: themeField,
  durationSeconds: durationField,
  showsOrderingCode: orderingCodeField,
};

/** In the shop's language. It names no price or product, which the slide keeps up to date itself. */
export const titleFor = (t: Translate, offer?: Offer): string =>
  offer?.name && offer.name.length <= MAX_TITLE_LENGTH ? offer.name : t('Special offer');

function Controls({ form, secondTexts }: ControlsProps<typeof fields>): ReactElement {
  const catalogue = useTopic('catalogue').snapshot;
  const look = useLook();
  const now = useNow();
  const { offerId, title } = form.fields;
  const offers = catalogue?.offers?.filter((each) => each.id === offerId || !hasEnded(each, now));
  const offerOf = (id: string): Offer | undefined => offers?.find((each) => each.id === id);
  const named = (catalogue ? (offers ?? []) : []).map((offer) => {
    const { products = [], currency } = catalogue ?? {};
    const unit = products.find(({ id }) => id === offer.productIds[0])?.unit;
    const value = currency ? termsInWords(t, offer, currency, unit) : '';
    return {
      id: offer.id,
      name: t('{label}: {value}', { label: offerName(offer, products), value }),
    };
  });
  const unlisted = { id: offerId, name: offerId ? t('Another offer') : t('Choose an offer') };

  function choose(id: string): void {
    const isTyped = title !== '' && title !== titleFor(look.t, offerOf(offerId));
    form.change({ offerId: id, ...(!isTyped && { title: titleFor(look.t, offerOf(id)) }) });
  }

  return (
    <>
      <NamedSelect
        label={t('Offer')}
        hint={t(
          'The slide takes its picture and price from the catalogue, and plays only while the offer runs.',
        )}
        of={offerOf(offerId) ? named : [unlisted, ...named]}
        value={offerId}
        onChoose={choose}
        aria-invalid={form.isInvalid('offerId')}
        data-autofocus
      />
      {catalogue && named.length === 0 && (
        <Message tone="info">
          {rich('There is no offer to show yet. Add one under <a>Offers</a> in the catalogue.', {
            a: (text) => <Link to={OFFERS_PATH}>{text}</Link>,
          })}
        </Message>
      )}
      <TitleField form={form} />
      {secondTexts}
      <ThemePicker form={form} />
      <OrderingCodeField form={form} />
      <DurationField form={form} />
    </>
  );
}

export const offerEditor = defineEditor({
  type: 'offer',
  icon: BadgePercent,
  words: {
    name: msg('Offer'),
    create: msg('Show an Offer'),
    edit: msg('Edit Offer Slide'),
    notSaved: msg('Failed to save the offer slide. Please try again.'),
  },
  description: msg('Was and now from your catalogue, while the offer runs'),
  fields,
  Controls,
});
