import { z } from 'zod';
import { instantReply } from '../core/replies.ts';
import { ROTATIONS } from './limits.ts';
import type { Pairing, PairingProgress } from './pairing.ts';
import { screenReportSchema } from './report.ts';
import { newScreenSchema, type Screen, type ScreenLink } from './screen.ts';
import { newShopSchema, type Shop } from './shop.ts';
import type { Takeover } from './takeover.ts';

export const screenReply = z
  .toZod<Screen>()(
    z.object({
      id: z.string(),
      name: z.string(),
      role: newScreenSchema.shape.role.unwrap(),
      shopId: z.string(),
      feedId: z.string(),
      rotation: z.literal(ROTATIONS).describe('Degrees clockwise.'),
      isDarkWhenClosed: z.boolean(),
      createdAt: instantReply,
      online: z.boolean().describe('Whether it is connected to any server.'),
      lastSeenAt: instantReply.nullable().describe('Null while online, and if it never was.'),
      revision: z.int().nullable().describe('The revision of its feed that it has applied.'),
      report: screenReportSchema.nullable().describe('What it last said of itself.'),
    }),
  )
  .meta({ id: 'Screen' });

export const screenLinkReply = z
  .toZod<ScreenLink>()(
    z.object({
      id: z.string(),
      token: z.string().describe('Shown only this once.'),
      link: z.string().describe('Opening it makes a browser that screen.'),
    }),
  )
  .meta({ id: 'ScreenLink' });

export const shopReply = z
  .toZod<Shop>()(
    z.object({
      id: z.string(),
      name: z.string(),
      timeZone: z.string(),
      hasOwnTimeZone: z.boolean().optional().describe('If absent: whether the business’s differs.'),
      openingHours: newShopSchema.shape.openingHours.unwrap().describe('Null if it never closes.'),
    }),
  )
  .meta({ id: 'Shop' });

export const takeoverReply = z
  .toZod<Takeover>()(
    z.object({
      id: z.string(),
      title: z.string(),
      body: z.string(),
      shopIds: z.array(z.string()).nullable().describe('Null for every shop.'),
      isPublic: z.boolean().describe('Whether displays on the public address show it too.'),
      startedAt: instantReply,
      expiresAt: instantReply.nullable(),
    }),
  )
  .meta({ id: 'Takeover' });

export const pairingReply = z.toZod<Pairing>()(
  z.object({
    code: z.string(),
    token: z.string().describe('It becomes the screen’s token once the code is entered.'),
    expiresInMs: z.number(),
    address: z.string().describe('The page on which to enter the code.'),
    qr: z.object({ size: z.int(), path: z.string() }).describe('An SVG path on a square.'),
  }),
);

export const pairingProgressReply = z.toZod<PairingProgress>()(
  z.object({ status: z.enum(['waiting', 'paired', 'expired']) }),
);
