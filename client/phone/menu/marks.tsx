import { CalendarClock, Clock } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import type { Menu, Product } from '#shared/catalogue/product.ts';
import { noticeInWords } from '#shared/orders/notice.ts';
import { isRunning } from '#shared/orders/on-sale.ts';
import type { ShopFront } from '#shared/phone-orders/replies.ts';
import { ruleInWords } from '#shared/schedule/describe.ts';
import type { Schedule } from '#shared/schedule/schedule.ts';
import styles from './marks.module.css';

/** A group's hours, while it is outside them. */
export function hoursOutside(menu: Menu, groupId: string, now: number): Schedule | undefined {
  const hours = menu.groupHours?.[groupId];
  return hours && !isRunning(hours, menu.timeZone, now) ? hours : undefined;
}

/** It needs more notice than there are days to choose from. */
export const isBeyondReach = ({ noticeDays = 0 }: Product, { phoneOrders }: ShopFront): boolean =>
  noticeDays > (phoneOrders?.daysAhead ?? 0);

interface MarksProps {
  noticeDays?: number;
  hours?: Schedule;
}

/** Why something can be ordered only for later. */
export function Marks({ noticeDays, hours }: MarksProps): ReactElement {
  const { t } = useLook();
  return (
    <>
      {noticeDays && (
        <p className={styles.mark}>
          <CalendarClock /> {t(noticeInWords(noticeDays))}
        </p>
      )}
      {hours && (
        <p className={styles.mark}>
          <Clock />{' '}
          {hours.scheduleType === 'daily'
            ? t('Pickup times: {hours}', { hours: ruleInWords(t, hours) })
            : t('Only for a later pickup')}
        </p>
      )}
    </>
  );
}
