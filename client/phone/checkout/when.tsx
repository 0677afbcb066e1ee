import { useId, type ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { nameOf } from '#client/ordering/wording.ts';
import { noticeInWords } from '#shared/orders/notice.ts';
import { ruleInWords } from '#shared/schedule/describe.ts';
import page from './checkout.module.css';
import { DayPicker } from './day-picker.tsx';
import { Option } from './option.tsx';
import { TimePicker } from './time-picker.tsx';
import type { OpenCheckout, Pickup } from './use-pickup.ts';
import styles from './when.module.css';

interface WhenProps extends Pick<OpenCheckout, 'shop' | 'menu' | 'cart'> {
  pickup: Pickup;
}

/** Names the products that narrow the choice of times, and says how. */
function Needs({ cart, menu }: Pick<WhenProps, 'cart' | 'menu'>): ReactElement | undefined {
  const { t } = useLook();
  const products = new Map(cart.lines.map(({ product }) => [product.id, product]));
  const needs = [...products.values()].flatMap((product) => {
    const hours = menu.groupHours?.[product.groupId];
    const rules = [
      ...(product.noticeDays ? [t(noticeInWords(product.noticeDays))] : []),
      ...(hours ? [ruleInWords(t, hours)] : []),
    ];
    return rules.length > 0 ? [{ product, rules }] : [];
  });
  if (needs.length === 0) return undefined;
  return (
    <ul className={styles.needs}>
      {needs.map(({ product, rules }) => (
        <li key={product.id}>
          <strong dir="auto">{nameOf(t, product)}</strong> <span>{rules.join(' · ')}</span>
        </li>
      ))}
    </ul>
  );
}

export function When({ shop, menu, cart, pickup }: WhenProps): ReactElement {
  const { notSoon, isLater, day } = pickup;
  const { t } = useLook();
  const titleId = useId();

  return (
    <section className={page.part}>
      <h2 id={titleId}>{t('When will you pick it up?')}</h2>
      {notSoon ? (
        <p>{t(notSoon)}</p>
      ) : (
        <fieldset className={styles.ways} aria-labelledby={titleId}>
          <Option
            name="when"
            label={t('As soon as possible')}
            checked={!isLater}
            onChoose={pickup.chooseSoon}
          />
          <Option
            name="when"
            label={t('Choose a time')}
            note={day ? undefined : t('No times are on offer.')}
            checked={isLater && Boolean(day)}
            disabled={!day}
            onChoose={pickup.chooseLater}
          />
        </fieldset>
      )}
      {(isLater || !day) && <Needs cart={cart} menu={menu} />}
      {isLater && day && <DayPicker pickup={pickup} timeZone={shop.timeZone} />}
      {isLater && day && <TimePicker key={day.day} {...day} rules={shop} pickup={pickup} />}
    </section>
  );
}
