import type { Board } from '#shared/catalogue/groups.ts';
import type { Content } from '#shared/content/content.ts';
import type { Operation } from '#shared/feed/operation.ts';
import type { BusinessReach, Member } from '#shared/identity/permissions.ts';
import type { Layout } from '#shared/layouts/layout.ts';
import type { UsedMedia } from '#shared/media/library.ts';
import type { Changes } from '../db/change-stream.ts';
import type { Database } from '../db/database.ts';
import type { CreateRateLimit } from '../db/rate-limit.ts';
import type { Addresses } from '../runtime/addresses.ts';
import type { Config } from '../runtime/config.ts';
import type { Disk } from '../runtime/disk.ts';
import type { FetchAddress } from '../runtime/fetch-address.ts';
import type { Log } from '../runtime/log.ts';
import type { Mailer } from '../runtime/mail.ts';
import type { FfmpegSupply } from '../runtime/programs/find-ffmpeg.ts';
import type { Scratch } from '../runtime/scratch.ts';
import type { DownloadPart } from './download.ts';

/** What the platform offers a service, which knows neither HTTP nor sockets. */
export interface ServiceContext {
  config: Config;
  log: Log;
  database: Database;
  ffmpeg: FfmpegSupply;
  addresses: Addresses;
  changes: Changes;
  disk: Disk;
  scratch: Scratch;
  mailer: Mailer;
  fetchAddress: FetchAddress;
  createRateLimit: CreateRateLimit;
  /** Every module, for calling a hook of each. Complete only once start-up is over. */
  modules: readonly Hooks[];
}

export interface ContentEdit {
  /** With no `userId` when it is the server that makes it. */
  by: BusinessReach & { userId?: string };
  feedId: string;
}

/** A module cannot import a later one, so it reaches them through these. */
export interface Hooks {
  /** Must be safe to repeat. Null if it has nothing left to erase once a business is closed. */
  eraseBusiness: ((businessId: string) => Promise<void>) | null;
  /** Puts its eraser ahead of the others, some of which take long. */
  isErasedFirst?: true;
  /** Each place where it uses uploads, or null if it never does. Any others can be removed. */
  mediaInUse: ((businessId: string) => Promise<UsedMedia[]>) | null;
  /** Its share of an owner's download. A module that erases anything must say, if only `[]`. */
  downloads?: DownloadPart[];

  /** Throws a `Refusal` to keep an edit out of a feed. It may be slow, and runs outside the write. */
  beforeOperation?: (businessId: string, operation: Operation) => Promise<void>;
  /** Throws a `Refusal` to keep the shop. */
  beforeShopRemoval?: (businessId: string, shopId: string) => Promise<void>;
  afterShopRemoval?: (businessId: string, shopId: string) => Promise<unknown>;
  /** Throws a `Refusal` to keep the feed. */
  beforeFeedRemoval?: (businessId: string, feedId: string) => Promise<void>;
  afterFeedRemoval?: (businessId: string, feedId: string) => Promise<unknown>;
  /** Runs in the item's transaction, and throws a `Refusal` if it names what is not there. */
  beforeContentSaved?: (edit: ContentEdit, content: Content, old?: Content) => Promise<void>;
  /** These two run while the business is held, and throw a `Refusal` to stop the change. */
  beforeLayoutSaved?: (businessId: string, layout: Layout) => Promise<void>;
  beforeLayoutRemoval?: (businessId: string, layoutId: string) => Promise<void>;
  /** These three run in the transaction that makes the change. */
  afterFirstScreen?: (businessId: string) => Promise<void>;
  afterBrandAdded?: (businessId: string) => Promise<void>;
  afterLanguageChange?: (businessId: string) => Promise<void>;
  /** So that an import's preview can say which would lose products. */
  listBoards?: (businessId: string) => Promise<Board[]>;
  /** A reset may be taking the account back from someone, who must keep no way in. */
  afterPasswordReset?: (member: Member) => Promise<void>;
}
