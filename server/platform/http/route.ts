import type { Request, Response } from 'express';
import type { z } from 'zod';
import type { Permission } from '#shared/identity/permissions.ts';
import { type Translate } from '#shared/core/message.ts';
import type { Archive, Table } from '../services/download.ts';

/** `'/feeds/:feedId/items/:itemId'` has the names `'feedId' | 'itemId'`. */
type ParamNames<Path> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Name | ParamNames<Rest>
  : Path extends `${string}:${infer Name}`
    ? Name
    : never;

export interface RouteSpec {
  method: 'get' | 'head' | 'post' | 'patch' | 'delete';
  /** Under `/api`. */
  path: string;
  /** A few words, verb first. They make the operation's id, so keep them once they are released. */
  summary: string;
  description?: string;
  body?: z.ZodType;
  query?: z.ZodObject;
  /** The body is a multipart form with one file, which the handler receives itself. */
  isUpload?: true;
  /**
   * For a member's route. The handler runs as one transaction, in turn with its business's other
   * such requests. A resend with the same `Idempotency-Key` is given the first reply.
   */
  isAtomic?: true;
  /** The handler is given the `Idempotency-Key`, and stores it in the same write as its change. */
  isIdempotent?: true;
  /**
   * The handler shows and changes only what is within the member's limits. Without this, anyone
   * who has limits is refused. A `:feedId` or `:shopId` in the path is checked before it runs.
   */
  keepsToLimits?: true;
  reply: z.ZodType | 'csv' | 'zip' | 'redirect' | 'headers';
  /** For a large JSON reply. One that the handler gives again, as the same object, costs nothing. */
  isCompressed?: true;
  /** 200 by default, and 302 for a redirect. */
  status?: number;
  /** Left out of the OpenAPI document. */
  isUnlisted?: true;
}

/**
 * Who may call a route: a member with that permission, anyone, anyone's browser (the route reads or
 * sets the session cookie), or a TV with its own token.
 */
export type Access = Permission | 'public' | 'sign-in' | 'screen';

/** The headings of the OpenAPI document. Routes are added in this order. */
export const SECTIONS = [
  'Feeds',
  'Items',
  'Media',
  'Sources',
  'Layouts',
  'Screens',
  'Pairing',
  'Walls',
  'Shops',
  'Takeovers',
  'Messages',
  'Calls',
  'Catalogue',
  'Orders',
  'Phone orders',
  'Sales',
  'Plays',
  'Signing in',
  'Account',
  'Staff',
  'API tokens',
  'Service',
] as const;

export type Section = (typeof SECTIONS)[number];

/** A row of the route table. */
export interface Route extends RouteSpec {
  section: Section;
  access: Access;
  status: number;
}

type Parsed<Schema> = Schema extends z.ZodType ? z.output<Schema> : undefined;

export interface Call<Spec extends RouteSpec> {
  params: Record<ParamNames<Spec['path']>, string>;
  body: Parsed<Spec['body']>;
  query: Parsed<Spec['query']>;
  /** A new one when the caller sent none. */
  idempotencyKey: Spec['isIdempotent'] extends true ? string : undefined;
  /** The caller's network address, for rate limits. */
  address: string;
  /** Speaks the caller's language, from `Accept-Language`. */
  t: Translate;
  request: Request;
  response: Response;
}

export interface CsvFile extends Table {
  fileName: string;
}

/** What a handler returns. For a redirect, it is the address. A HEAD request needs no archive. */
export type Result<Reply> = Reply extends 'csv'
  ? CsvFile
  : Reply extends 'zip'
    ? Archive | null
    : Reply extends 'redirect'
      ? string
      : Reply extends 'headers'
        ? Record<string, string>
        : Parsed<Reply>;

/** A handler returns its reply or throws a `Refusal`; it never sends anything itself. */
export type Handler<Spec extends RouteSpec, Caller = unknown> = (
  call: Call<Spec> & Caller,
) => Promise<Result<Spec['reply']>>;
