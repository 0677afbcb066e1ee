import type { ReactElement } from 'react';
import { Badge } from '#client/ui/status/badge.tsx';
import { ListCard, ListRow } from '#client/ui/layout/list-card.tsx';

const SAMPLE_VISITS = [
  { name: 'Kiosk installation', detail: 'On site, before opening', when: 'Next week' },
  { name: 'Seasonal content review', detail: 'By phone, half an hour', when: 'Next month' },
  { name: 'Screen clean and check', detail: 'On site, every display', when: 'Next quarter' },
];

export function UpcomingService(): ReactElement {
  return (
    <ListCard title="Upcoming service" aside={<Badge tone="neutral">Sample data</Badge>}>
      {SAMPLE_VISITS.map(({ name, detail, when }) => (
        <ListRow key={name} name={name} detail={detail}>
          {when}
        </ListRow>
      ))}
    </ListCard>
  );
}
