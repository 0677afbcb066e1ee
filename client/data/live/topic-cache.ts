import { io } from 'socket.io-client';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { EDITOR_NAMESPACE } from '#shared/protocol/events.ts';
import { keepFollowing } from '../follow.ts';
import { keepConnected, TRANSPORTS, type ConnectError } from '../socket.ts';
import { TOPICS, type EditorSocket, type TopicName, type Topics } from './topics.ts';

export type Connection = 'connecting' | 'online' | 'offline' | 'signed-out';

export interface CacheState {
  connection: Connection;
  /** Why the connection was last down. */
  fault?: 'offline' | 'signed-out';
  /** What the server last said. It stays while the connection is down. */
  values: Partial<Topics>;
  /** The topics that have come since the connection was last down. */
  current: Partial<Record<TopicName, boolean>>;
}

export interface TopicCache extends StoreApi<CacheState> {
  socket: EditorSocket;
  /** Keeps a topic current, for one shop at a time, until the returned function is called. */
  follow: (name: TopicName, shopId?: string) => () => void;
}

/** To those who show a topic, the connection is not back until that topic has come again. */
export function connectionFor(state: CacheState, name: TopicName): Connection {
  if (state.connection !== 'online' || state.current[name]) return state.connection;
  return state.values[name] && state.fault ? state.fault : 'connecting';
}

/** Holds one user's live state. The socket is open only while something is followed. */
export function createTopicCache(
  socket: EditorSocket = io(EDITOR_NAMESPACE, {
    ...TRANSPORTS,
    autoConnect: false,
    forceNew: true,
  }),
): TopicCache {
  const store = createStore<CacheState>(() => ({
    connection: 'connecting',
    fault: undefined,
    values: {},
    current: {},
  }));
  const followers = new Set<{ name: TopicName; shopId?: string }>();
  const requests = new Map<TopicName, { shopId?: string; stop: () => void }>();
  let close: (() => void) | undefined;

  function set<Name extends TopicName>(name: Name, value: Topics[Name] | undefined): void {
    store.setState(({ values, current }) => ({
      values: { ...values, [name]: value },
      current: { ...current, [name]: value !== undefined },
    }));
  }

  function setDown(fault: NonNullable<CacheState['fault']>): void {
    store.setState({ connection: fault, fault, current: {} });
  }

  function listen<Name extends TopicName>(name: Name): void {
    const get = (): Topics[Name] | undefined => store.getState().values[name];
    TOPICS[name].listen(socket, (value) => set(name, value), get);
  }

  function matchFollowers(): void {
    const abandoned = [...requests].filter(
      ([name, { shopId }]) =>
        ![...followers].some((each) => each.name === name && each.shopId === shopId),
    );
    for (const [name, { stop }] of abandoned) {
      stop();
      requests.delete(name);
      set(name, undefined);
    }

    if (followers.size === 0) {
      close?.();
      close = undefined;
      return store.setState(store.getInitialState());
    }
    // The server has no event to stop following: only a new connection ends the stream.
    if (abandoned.length > 0 && socket.connected) socket.disconnect().connect();
    close ??= keepConnected(socket.connect());

    for (const { name, shopId } of followers) {
      const { request } = TOPICS[name];
      if (request && !requests.has(name))
        requests.set(name, { shopId, stop: keepFollowing(socket, request, { shopId }) });
    }
  }

  for (const name of Object.keys(TOPICS) as TopicName[]) listen(name);
  socket.on('connect', () => store.setState({ connection: 'online' }));
  socket.on('disconnect', (reason) => {
    // Reconnecting on purpose is no outage, unless it fails.
    if (reason !== 'io client disconnect') setDown('offline');
  });
  socket.on('connect_error', ({ data }: ConnectError) => {
    setDown(data?.code === 'unauthenticated' ? 'signed-out' : 'offline');
  });

  return {
    ...store,
    socket,
    follow(name, shopId) {
      const follower = { name, shopId };
      followers.add(follower);
      // One page leaves and the next arrives in the same task, and may need the same topics.
      queueMicrotask(matchFollowers);
      return () => {
        followers.delete(follower);
        queueMicrotask(matchFollowers);
      };
    },
  };
}
