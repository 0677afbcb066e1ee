import { useEffect, useState } from 'react';
import { MINUTE_MS } from '#shared/schedule/zone.ts';
import { useVisit } from './visit.ts';

/** The server's time, renewed on each minute. */
export function useNow(): number {
  const { serverNow } = useVisit();
  const [now, setNow] = useState(serverNow);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function renew(): void {
      setNow(serverNow());
      clearTimeout(timer);
      timer = setTimeout(renew, MINUTE_MS - (serverNow() % MINUTE_MS));
    }
    renew();
    // A sleeping phone's timers stand still.
    document.addEventListener('visibilitychange', renew);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', renew);
    };
  }, [serverNow]);

  return now;
}
