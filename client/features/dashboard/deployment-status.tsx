import type { ReactElement } from 'react';
import { Badge } from '#client/ui/badge.tsx';
import { ListCard, ListRow } from './list-card.tsx';

const SAMPLE_SCREENS = [
  { name: 'Window display', detail: '55-inch, portrait', state: 'Live', tone: 'success' },
  { name: 'Counter menu board', detail: '43-inch, landscape', state: 'Live', tone: 'success' },
  { name: 'Self-serve kiosk', detail: 'Delivered, to be mounted', state: 'Planned', tone: 'info' },
] as const;

export function DeploymentStatus(): ReactElement {
  return (
    <ListCard title="Deployment status" aside={<Badge tone="neutral">Sample data</Badge>}>
      {SAMPLE_SCREENS.map(({ name, detail, state, tone }) => (
        <ListRow key={name} name={name} detail={detail}>
          <Badge tone={tone}>{state}</Badge>
        </ListRow>
      ))}
    </ListCard>
  );
}
