import { HandPlatter, ScanLine, ShoppingBasket, Wifi } from 'lucide-react';
import type { ReactElement } from 'react';
import { BrandLogo } from '#client/drawing/brand-logo.tsx';
import { useBrandStyle } from '#client/drawing/brand-style.ts';
import { applyLargest, useFit } from '#client/drawing/fit-text.ts';
import { useLook } from '#client/drawing/look.ts';
import { msg, type Message } from '#shared/core/message.ts';
import { LINK_FIELDS, POSTER_ID } from '#shared/phone-orders/links.ts';
import { phoneReachOf } from '#shared/phone-orders/reach.ts';
import { Code } from './code.tsx';
import styles from './poster.module.css';

const SMALLEST_SCALE = 0.4;

const JOIN = { icon: Wifi, words: msg('Join our Wi-Fi') };
const STEPS = [
  { icon: ScanLine, words: msg('Scan the code') },
  { icon: ShoppingBasket, words: msg('Choose what and when') },
  { icon: HandPlatter, words: msg('Pick up and pay at the counter') },
];

/** Long names make the words smaller, and never the code. */
function fit(box: HTMLElement): void {
  const words = box.firstChild as HTMLElement;
  applyLargest(SMALLEST_SCALE, (scale) => {
    box.style.setProperty('--fit', String(scale));
    return words.offsetHeight <= box.clientHeight && words.scrollWidth <= box.clientWidth;
  });
}

/** Fills its container, and takes all its measures from that one's width. */
export function Poster({ url, shopName }: { url: string; shopName?: string }): ReactElement {
  const { t, secondT, businessName } = useLook();
  const box = useFit(`${businessName} ${shopName}`, fit);
  const steps = phoneReachOf(url) === 'wifi' ? [JOIN, ...STEPS] : STEPS;
  const inEachLanguage = (words: Message): ReactElement => (
    <>
      <strong>{t(words)}</strong>
      {secondT && <span lang={secondT.locale}>{secondT(words)}</span>}
    </>
  );

  return (
    <div className={styles.poster} style={useBrandStyle('bold')} lang={t.locale}>
      <div className={styles.ground}>
        <div ref={box} className={styles.heading}>
          <div>
            <div className={styles.sign}>
              <BrandLogo surface="bold" className={styles.logo} />
              <p dir="auto">
                <strong>{businessName}</strong>
                {shopName !== businessName && shopName}
              </p>
            </div>
            <p className={styles.headline}>{inEachLanguage(msg('Order from your phone'))}</p>
          </div>
        </div>
        <Code
          className={styles.code}
          link={`${url}?${LINK_FIELDS.advertId}=${POSTER_ID}`}
          label={t('Scan the code')}
        />
      </div>
      <p className={styles.address}>{url.replace('https://', '')}</p>
      <ol className={styles.steps}>
        {steps.map(({ icon: Icon, words }) => (
          <li key={t(words)}>
            <Icon />
            {inEachLanguage(words)}
          </li>
        ))}
      </ol>
    </div>
  );
}
