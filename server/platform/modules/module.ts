import type { Board } from '#shared/catalogue/groups.ts';
import type { RecordChanges } from '#shared/identity/history.ts';
import type { Member } from '#shared/identity/permissions.ts';
import type { Changes } from '../db/change-stream.ts';
import type { Database } from '../db/database.ts';
import type { CreateRateLimit } from '../db/rate-limit.ts';
import type { Chore } from '../db/repeat.ts';
import type { Api } from '../http/api.ts';
import type { OriginFor } from '../http/own-origin.ts';
import type { Section } from '../http/route.ts';
import type { IdentifyEditor, Sockets } from '../live/sockets.ts';
import type { Addresses } from '../runtime/addresses.ts';
import type { Config } from '../runtime/config.ts';
import type { Disk } from '../runtime/disk.ts';
import type { Log } from '../runtime/log.ts';
import type { Mailer } from '../runtime/mail.ts';
import type { Metrics } from '../runtime/metrics.ts';
import type { FfmpegSupply } from '../runtime/programs/find-ffmpeg.ts';
import type { Scratch } from '../runtime/scratch.ts';

/** What the program has before any module is made. */
export interface Foundation {
  config: Config;
  log: Log;
  database: Database;
  ffmpeg: FfmpegSupply;
  addresses: Addresses;
  /** Every module, for calling a hook of each. Complete only once start-up is over. */
  modules: readonly Module[];
}

export interface PlatformServices {
  changes: Changes;
  disk: Disk;
  scratch: Scratch;
  mailer: Mailer;
  createRateLimit: CreateRateLimit;
  originFor: OriginFor;
}

/** What every subject's module is given, besides the services of the modules before it. */
export type Platform = Foundation & PlatformServices;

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
export interface Module<Services = object> {
  /** Given to the modules after this one. */
  services: Services;
  /** Every collection that it writes. */
  collections: Record<string, Erasure>;
  /** Must be safe to repeat. Null if it has nothing left to erase once a business is closed. */
  eraseBusiness: ((businessId: string) => Promise<void>) | null;
  /** Puts its eraser ahead of the others, some of which take long. */
  isErasedFirst?: true;
  /** The addresses of the uploads that it uses, or null if it never does. The rest are deleted. */
  mediaInUse: ((businessId: string) => Promise<string[]>) | null;

  /** By their heading in the OpenAPI document. */
  routes?: Partial<Record<Section, (api: Api) => void>>;
  /** May return the function that stops what it started. */
  sockets?: (context: SocketContext) => void | (() => void);
  chores?: Chore[];
  /** Runs when requests, sockets and chores have ended, later modules first. */
  onStop?: () => Promise<void>;

  // A module cannot import a later one, so it reaches them through these hooks.

  /** Throws a `Refusal` to keep the shop. */
  beforeShopRemoval?: (businessId: string, shopId: string) => Promise<void>;
  afterShopRemoval?: (businessId: string, shopId: string) => Promise<unknown>;
  /** Throws a `Refusal` to keep the feed. */
  beforeFeedRemoval?: (businessId: string, feedId: string) => Promise<void>;
  /** So that an import's preview can say which would lose products. */
  listBoards?: (businessId: string) => Promise<Board[]>;
  /** A reset may be taking the account back from someone, who must keep no way in. */
  afterPasswordReset?: (member: Member) => Promise<void>;
}
