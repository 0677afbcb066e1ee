// Here and not in `shared`, which cannot read the files of translations.
import { expect, test } from '@jest/globals';
import { translateTo } from '#server/platform/runtime/languages.ts';
import { describeSchedule } from '#shared/schedule/describe.ts';

const NOW = Date.parse('2027-01-14T15:00Z');
const LUNCH = { scheduleType: 'daily', scheduledTime: '11:00', scheduledEndTime: '14:00' };

test.each([
  [
    { content: { ...LUNCH, weekdays: [2, 3, 4, 5, 6] } },
    'Tue to Sat 11:00 AM to 2:00 PM, next tomorrow',
    'Dienstag bis Samstag 11:00 bis 14:00 Uhr, morgen wieder',
    'Du mardi au samedi de 11:00 à 14:00, prochaine diffusion demain',
    'De martes a sábado, de 11:00 a 14:00, próxima emisión mañana',
  ],
  [
    {
      content: { scheduleType: 'later', scheduledDate: '2027-01-15' },
      expiresAt: '2027-01-18T00:00Z',
    },
    'From tomorrow at 9:00 AM until the end of Sun, Jan 17',
    'Ab morgen um 09:00 Uhr bis einschließlich So., 17. Jan.',
    'Dès demain à 09:00 et jusqu’au dim. 17 janv. inclus',
    'Desde mañana a las 09:00 hasta el dom, 17 ene inclusive',
  ],
])('describes %j as each language would', (item, ...expected) => {
  const described = ['en-US', 'de', 'fr', 'es'].map((locale) =>
    describeSchedule(translateTo(locale), { status: 'active', ...item }, 'UTC', NOW),
  );
  expect(described).toEqual(expected);
});
