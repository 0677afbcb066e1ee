import { useEffect, useState, type ComponentProps, type ReactElement } from 'react';
import { Button } from '#client/ui/buttons/button.tsx';

const PAUSE_MS = 700;

/** For a view that comes up by itself: it lets no press meant for the one before dismiss it unread. */
export function LateButton(props: ComponentProps<typeof Button>): ReactElement {
  const [isNew, setNew] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setNew(false), PAUSE_MS);
    return () => clearTimeout(timer);
  }, []);
  return <Button {...props} style={isNew ? { pointerEvents: 'none' } : undefined} />;
}
