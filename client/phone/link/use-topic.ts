import { createContext, useContext, useEffect, useState } from 'react';
import type { CustomerTopics } from '#shared/protocol/customers.ts';
import type { Link } from './socket.ts';

export const LinkContext = createContext<Link | undefined>(undefined);

/** Nothing until a value has come for this request. A socket follows each topic only once. */
export function useTopic<Name extends keyof CustomerTopics>(
  name: Name,
  request: object | undefined,
): CustomerTopics[Name] | undefined {
  const link = useContext(LinkContext);
  const key = request && JSON.stringify(request);
  const [held, setHeld] = useState<{ key: string; value: CustomerTopics[Name] }>();

  useEffect(() => {
    if (!link || !key) return undefined;
    return link.follow(name, JSON.parse(key) as object, (value) => setHeld({ key, value }));
  }, [link, name, key]);

  return held?.key === key ? held?.value : undefined;
}
