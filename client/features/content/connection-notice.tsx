import type { ReactElement } from 'react';
import { ConnectionNotice as Notice } from '#client/common/connection-notice.tsx';
import type { Connection } from '#client/data/live/topic-cache.ts';

export function ConnectionNotice(props: {
  connection: Connection;
  hasFeed: boolean;
}): ReactElement {
  return <Notice subject="your feed" connection={props.connection} isLoaded={props.hasFeed} />;
}
