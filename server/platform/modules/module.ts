import type { RecordChanges } from '#shared/identity/history.ts';
import type { Chore } from '../db/repeat.ts';
import type { Api } from '../http/api.ts';
import type { OriginFor } from '../http/own-origin.ts';
import type { Section } from '../http/route.ts';
import type { IdentifyEditor, Sockets } from '../live/sockets.ts';
import type { Metrics } from '../runtime/metrics.ts';
import type { Hooks, ServiceContext } from '../services/context.ts';

/** What every subject's module is given, besides the services of the modules before it. */
export interface Platform extends ServiceContext {
  modules: readonly Module[];
  originFor: OriginFor;
}

/** What the program has before any module is made. */
export type Foundation = Pick<
  Platform,
  'config' | 'log' | 'database' | 'ffmpeg' | 'addresses' | 'modules'
>;

export interface SocketContext extends Sockets {
  identifyEditor: IdentifyEditor;
  recordChanges: RecordChanges;
  metrics: Metrics;
}

/**
 * What becomes of a collection's documents when their business is deleted. Those that expire are
 * removed soon afterwards by the clock.
 */
type Erasure = 'erased' | 'expires' | 'no-business-data';

/** One subject of the server, and all that the rest of the server knows about it. */
export interface Module<Services = object> extends Hooks {
  /** Given to the modules after this one. */
  services: Services;
  /** Every collection that it writes. */
  collections: Record<string, Erasure>;

  /** By their heading in the OpenAPI document. */
  routes?: Partial<Record<Section, (api: Api) => void>>;
  /** May return the function that stops what it started. */
  sockets?: (context: SocketContext) => void | (() => void);
  chores?: Chore[];
  /** Runs when requests, sockets and chores have ended, later modules first. */
  onStop?: () => Promise<void>;
}
