import type { ReactElement } from 'react';
import { useFit } from '#client/drawing/fit-text.ts';
import { useLook } from '#client/drawing/look.ts';
import type { CanvasSize, Shape } from '#client/drawing/shape.ts';
import { termsInWords } from '#shared/catalogue/offer-words.ts';
import type { Menu, Product } from '#shared/catalogue/product.ts';
import { textsIn } from '#shared/catalogue/texts.ts';
import type { Content } from '#shared/content/content.ts';
import { secondText } from '#shared/content/second-texts.ts';
import { formatLocale } from '#shared/core/locale.ts';
import type { Translate } from '#shared/core/message.ts';
import type { Currency } from '#shared/core/money.ts';
import { startOfDay, wallTimeAt } from '#shared/schedule/zone.ts';
import type { Deal, Row } from './deal.ts';
import { fitOffer, isCompact } from './fit-offer.ts';
import styles from './slide.module.css';
import { Now, Percent, priceInWords, Second, Was } from './words.tsx';

/** How many products a shape has room to name. */
const MOST_NAMED: Record<Shape, number> = {
  wide: 4,
  tall: 5,
  square: 3,
  column: 2,
  band: 2,
  tile: 2,
};

interface PosterProps {
  content: Content<'offer'>;
  canvas: CanvasSize;
  deal: Deal;
  menu: Menu;
  /** The day from which its prices date, if that has to be said. */
  date?: string;
  hasPictures: boolean;
}

/** All of the slide's words: the title, the products, the price, and the small print. */
export function Poster(props: PosterProps): ReactElement {
  const { content, canvas, deal, menu, date, hasPictures } = props;
  const { t } = useLook();
  const { offer, rows, price, percentOff } = deal;
  const { currency, tax, timeZone = 'UTC' } = menu;
  const box = useFit(JSON.stringify([content, canvas, deal, tax, date, hasPictures]), (element) =>
    fitOffer(element, canvas),
  );

  const isListed = !price && (!percentOff || !isCompact(canvas));
  const shown = rows.slice(0, isListed && isCompact(canvas) ? 1 : MOST_NAMED[canvas.shape]);
  const more = rows.length - shown.length;
  const isOwnTitle = content.title !== usualTitle(t);
  const titleIn = (language: Translate): string =>
    secondText(content, 'title', language.language) ??
    (isOwnTitle ? content.title : usualTitle(language));
  const namesIn = (language: Translate): string => namesInWords(language, shown, more);
  const description =
    rows.length === 1 && rows[0] && textsIn(rows[0].product, t.language).description;
  const { expiresAt } = offer;

  return (
    <div ref={box} className={styles.box}>
      <div className={styles.words} data-listed={isListed}>
        <div className={styles.about}>
          <h2 dir="auto" data-whole data-long={titleIn(t).length > 28}>
            {titleIn(t)}
          </h2>
          <Second of={titleIn} rank={3} />
          {!isListed && namesIn(t) !== titleIn(t) && (
            <>
              <p className={styles.names} dir="auto" data-whole>
                {namesIn(t)}
              </p>
              <Second of={namesIn} />
            </>
          )}
          {description && (
            <p className={styles.description} dir="auto" data-rank={1}>
              {description}
            </p>
          )}
          {isListed && (
            <ul className={styles.rows}>
              {shown.map((row) => (
                <Line key={row.product.id} {...row} currency={currency} />
              ))}
              {more > 0 && (
                <li className={styles.note}>{t('and {more, number} more', { more })}</li>
              )}
            </ul>
          )}
        </div>
        <div className={styles.deal}>
          {(price ?? percentOff) !== undefined && <Tag {...{ deal, currency }} />}
          {tax?.isAdded && (
            <p className={styles.note}>
              {taxInWords(t)}
              <Second of={taxInWords} />
            </p>
          )}
          {expiresAt && (
            <p className={styles.note} data-rank={1}>
              {endInWords(t, wallTimeAt(Date.parse(expiresAt), timeZone))}
            </p>
          )}
          {date && <p className={styles.note}>{t('Prices as of {date}', { date })}</p>}
        </div>
      </div>
    </div>
  );
}

const usualTitle = (t: Translate): string => t('Special offer');
const taxInWords = (t: Translate): string => t('plus tax');

/** An end at midnight is given as the last day. */
function endInWords(t: Translate, end: number): string {
  const day = { weekday: 'long', day: 'numeric', month: 'long', timeZone: 'UTC' } as const;
  const date =
    end === startOfDay(end)
      ? new Date(end - 1).toLocaleDateString(formatLocale(t), day)
      : new Date(end).toLocaleString(formatLocale(t), {
          ...day,
          hour: 'numeric',
          minute: '2-digit',
        });
  return t('offer|Until {date}', { date });
}

function namesInWords(t: Translate, rows: { product: Product }[], more: number): string {
  const names = rows.map(({ product }) => textsIn(product, t.language).name).join(', ');
  return more > 0 ? t('{names} and {more, number} more', { names, more }) : names;
}

function Line({ product, price, currency }: Row & { currency: Currency }): ReactElement {
  const nameIn = ({ language }: Translate): string => textsIn(product, language).name;
  const { t } = useLook();
  return (
    <li>
      <div>
        <p dir="auto" data-whole>
          {nameIn(t)}
        </p>
        <Second of={nameIn} />
      </div>
      <span className={styles.rowPrice}>
        {price.wasCents !== undefined && (
          <span className={styles.former}>
            <Was cents={price.wasCents} currency={currency} />
          </span>
        )}{' '}
        <Now price={price} currency={currency} />
      </span>
    </li>
  );
}

/** The one price, or else the percentage. */
function Tag({ deal, currency }: { deal: Deal; currency: Currency }): ReactElement {
  const { price, percentOff = 0 } = deal;
  const wordsIn = (t: Translate): string =>
    price ? priceInWords(t, price, currency) : termsInWords(t, { percentOff }, currency);
  return (
    <div className={styles.tag}>
      {price && percentOff > 0 && (
        <p className={styles.badge} data-rank={4}>
          <Percent percent={percentOff} />
        </p>
      )}
      <p className={styles.now}>
        {price ? <Now {...{ price, currency }} /> : <Percent percent={percentOff} />}
      </p>
      <Second of={wordsIn} />
      {price?.wasCents !== undefined && (
        <p className={styles.was} data-rank={5}>
          <Was cents={price.wasCents} currency={currency} />
        </p>
      )}
    </div>
  );
}
