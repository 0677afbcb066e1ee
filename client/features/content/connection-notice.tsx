import type { ReactElement } from 'react';
import { Message } from '#client/ui/status/message.tsx';
import { refusalMessage } from '#shared/core/refusal.ts';
import type { Connection } from '#client/data/live/topic-cache.ts';

interface ConnectionNoticeProps {
  connection: Connection;
  hasFeed: boolean;
}

export function ConnectionNotice({
  connection,
  hasFeed,
}: ConnectionNoticeProps): ReactElement | null {
  if (connection === 'signed-out') {
    return (
      <Message tone="error">
        {refusalMessage('unauthenticated')}. Keep this tab open and{' '}
        <a href="/login" target="_blank">
          sign in again in a new tab
        </a>
        , and nothing here will be lost.
      </Message>
    );
  }
  if (connection !== 'offline') return null;
  return hasFeed ? (
    <Message tone="warning">
      No connection to the server. Keep this tab open, and what you save will be sent when it is
      back.
    </Message>
  ) : (
    <Message tone="error">We couldn’t load your feed. Trying again…</Message>
  );
}
