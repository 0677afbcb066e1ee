import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Spinner } from '#client/ui/buttons/spinner.tsx';
import { Message } from '#client/ui/status/message.tsx';

/** Stands in for the products until the shops are listed, or says why they could not be. */
export function ShopsNotice({ error }: { error?: string }): ReactElement {
  if (!error) return <Spinner label="Loading your products…" />;
  return (
    <Message tone="error">
      {error}{' '}
      <Link to={location.href} reloadDocument>
        Try again
      </Link>
    </Message>
  );
}
