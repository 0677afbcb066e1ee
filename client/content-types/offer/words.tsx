import type { ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { shortPrice } from '#shared/catalogue/price-words.ts';
import type { Translate } from '#shared/core/message.ts';
import { formatMoney, type Currency } from '#shared/core/money.ts';
import type { Price } from './deal.ts';
import styles from './slide.module.css';

export function priceInWords(t: Translate, shown: Price, currency: Currency): string {
  const { cents, unit, count, isFrom } = shown;
  const price = shortPrice(t, cents, unit, currency);
  if (!count) return isFrom ? t('from {price}', { price }) : price;
  return t(isFrom ? '{count, number} from {price}' : '{count, number} for {price}', {
    count,
    price,
  });
}

/** A phrase in which one part, wherever the language puts it, is set as the given element. */
function Marked(props: { text: string; part: string; as: 'b' | 's' }): ReactElement {
  const { text, part, as: Mark } = props;
  const at = text.lastIndexOf(part);
  return (
    <>
      <span>{text.slice(0, at)}</span>
      <Mark>{part}</Mark>
      <span>{text.slice(at + part.length)}</span>
    </>
  );
}

export function Now({ price, currency }: { price: Price; currency: Currency }): ReactElement {
  const text = priceInWords(useLook().t, price, currency);
  return <Marked text={text} part={formatMoney(price.cents, currency)} as="b" />;
}

export function Was({ cents, currency }: { cents: number; currency: Currency }): ReactElement {
  const price = formatMoney(cents, currency);
  return <Marked text={useLook().t('was {price}', { price })} part={price} as="s" />;
}

export function Percent({ percent }: { percent: number }): ReactElement {
  const text = useLook().t('{percent, number}% off', { percent });
  return <Marked text={text} part={/[\d.,]+\s?%/.exec(text)?.[0] ?? text} as="b" />;
}

/** What the shop's second language says, if that reads differently. */
export function Second(props: {
  of: (t: Translate) => string;
  rank?: number;
}): ReactElement | null {
  const { t, secondT = t } = useLook();
  const text = props.of(secondT);
  if (text === props.of(t)) return null;
  return (
    <small className={styles.second} lang={secondT.language} dir="auto" data-rank={props.rank ?? 2}>
      {text}
    </small>
  );
}
