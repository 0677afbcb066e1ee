import { z } from 'zod';
import type { Api } from '#server/platform/http/api.ts';
import type { Member } from '#shared/identity/permissions.ts';
import { PATTERN_MINUTES } from '#shared/walls/limits.ts';
import { newPatternSchema, newWallSchema, patternReply } from '#shared/walls/wall.ts';
import { wallChangesSchema, wallReply, type WallChanges } from '#shared/walls/wall.ts';
import type { Patterns } from './patterns.ts';
import type { Walls } from './service.ts';

const access = { may: 'manage-screens', keepsToLimits: true } as const;
const WALL = '/walls/:wallId';
const wallList = z.array(wallReply);

export interface ScreenLimits {
  /** Refuses what a manager may not have their screens play. */
  requirePlace: (member: Member, place: Pick<WallChanges, 'feedId' | 'layoutId'>) => Promise<void>;
}

interface Dependencies {
  walls: Walls;
  patterns: Patterns;
  screenLimits: ScreenLimits;
}

export function addWallRoutes({ route }: Api, dependencies: Dependencies): void {
  const { walls, patterns, screenLimits } = dependencies;

  route(
    { method: 'get', path: '/walls', summary: 'List walls', ...access, reply: wallList },
    ({ member }) => walls.list(member),
  );

  route(
    {
      method: 'post',
      path: '/walls',
      summary: 'Add a wall',
      ...access,
      body: newWallSchema,
      reply: wallReply,
      status: 201,
      isAtomic: true,
    },
    async ({ member, body }) => {
      await screenLimits.requirePlace(member, body);
      return walls.create(member, body);
    },
  );

  route(
    { method: 'get', path: WALL, summary: 'Get a wall', ...access, reply: wallReply },
    ({ member, params }) => walls.require(member, params.wallId),
  );

  route(
    {
      method: 'patch',
      path: WALL,
      summary: 'Change a wall',
      ...access,
      body: wallChangesSchema,
      reply: wallReply,
      isAtomic: true,
    },
    async ({ member, params, body }) => {
      await screenLimits.requirePlace(member, body);
      return walls.change(member, params.wallId, body);
    },
  );

  route(
    {
      method: 'delete',
      path: WALL,
      summary: 'Remove a wall',
      description: 'Its screens stay, and each plays the whole picture.',
      ...access,
      reply: wallList,
      isAtomic: true,
    },
    async ({ member, params }) => {
      await walls.remove(member, params.wallId);
      return walls.list(member);
    },
  );

  route(
    {
      method: 'post',
      path: '/test-patterns',
      summary: 'Show a test pattern',
      description: `On displays of one shop, for ${PATTERN_MINUTES} minutes. They need not be on a wall.`,
      ...access,
      body: newPatternSchema,
      reply: patternReply,
      status: 201,
      isAtomic: true,
    },
    ({ member, body }) => patterns.show(member, body),
  );

  route(
    {
      method: 'delete',
      path: '/test-patterns/:patternId',
      summary: 'End a test pattern',
      ...access,
      reply: patternReply.pick({ id: true }),
      isAtomic: true,
    },
    async ({ member, params }) => {
      await patterns.end(member, params.patternId);
      return { id: params.patternId };
    },
  );
}
