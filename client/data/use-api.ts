import { QueryClient, useQuery } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { api, explain, type InputArgument, type ReplyOf, type Route } from './http.ts';

/** Keeps nothing once a component has gone, and tries at once even if the device says "offline". */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { gcTime: 0, networkMode: 'always', retry: false },
    mutations: { gcTime: 0, networkMode: 'always' },
  },
});

export interface Loaded<Reply> {
  /** The latest reply. It stays while another is loading, and if that one fails. */
  data?: Reply;
  error?: string;
  isLoading: boolean;
  reload: () => void;
}

interface Options {
  /** False holds the request back. */
  enabled?: boolean;
  /** Loads again whenever this changes. */
  reloadOn?: string;
  /** For a failure that is not the user's to fix. */
  failureMessage?: string;
}

/** Loads a route's reply for one component, and again when the input changes. */
export function useApi<R extends Route>(
  route: R,
  ...input: InputArgument<R, Options>
): Loaded<ReplyOf<R>> {
  const { enabled, failureMessage }: Options = input[0] ?? {};
  // With the component's id in the key, no reply can reach another page or the next user.
  const queryKey = [useId(), route, input];
  const { data, error, isFetching, refetch } = useQuery<ReplyOf<R>>(
    { queryKey, queryFn: () => api(route, ...(input as InputArgument<R>)), enabled },
    queryClient,
  );
  const [latest, setLatest] = useState(data);
  if (data !== undefined && data !== latest) setLatest(data);

  return {
    data: data ?? latest,
    error: error && !isFetching ? explain(error, failureMessage) : undefined,
    isLoading: isFetching,
    reload: () => void (enabled !== false && refetch()),
  };
}
