import { setImmediate as nextTurn } from 'node:timers/promises';
import { z } from 'zod';
import type { Alerts } from '#server/fleet/alerts/service.ts';
import { batchingPauseMs, type Presence } from '#server/fleet/presence/service.ts';
import type { Fleets, Screens } from '#server/fleet/screens/service.ts';
import type { Shops } from '#server/fleet/shops/service.ts';
import type { Takeovers } from '#server/fleet/takeovers/service.ts';
import { createCoalescer } from '#server/platform/db/coalesce.ts';
import { editorIf, editorWho, KEEPS_TO_LIMITS } from '#server/platform/live/sockets.ts';
import { wantsPatches } from '#server/platform/live/run-topic.ts';
import type { Module, Platform, SocketContext } from '#server/platform/modules/module.ts';
import { createKeyedQueue } from '#server/platform/runtime/keyed-queue.ts';
import { inSlices } from '#server/platform/runtime/time-slices.ts';
import type { Feeds } from '#server/signage/feeds/service.ts';
import type { Layouts } from '#server/signage/layouts/service.ts';
import { idSchema } from '#shared/core/id.ts';
import { parse } from '#shared/core/parse.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import { itemWithin } from '#shared/feed/within.ts';
import { isLimited, mayEditFeed, reachOf, roleMay, worksIn } from '#shared/identity/permissions.ts';
import type { BusinessReach } from '#shared/identity/permissions.ts';
import { messageScreensOf } from '#shared/messages/screens.ts';
import { receiptsFor, type FeedProgress } from '#shared/screens/delivery.ts';
import { feedIdsOf } from '#shared/screens/played-feeds.ts';
import type { ZoneReport } from '#shared/screens/report.ts';
import type { Fleet, Screen } from '#shared/screens/screen.ts';
import {
  surveyFleet,
  surveyRequestSchema,
  type Survey,
  type Surveyor,
} from '#shared/screens/survey.ts';
import type { SurveyedScreen } from '#shared/screens/survey.ts';
import { fleetWithin, playableFeeds } from '#shared/screens/within.ts';
import { playingNow } from './playing-now.ts';
import { createSharedReads } from './shared-reads.ts';

/** Shops close, takeovers expire and errors grow old with no write. */
const SURVEY_AGE_MS = 5000;
/** A large fleet takes long to read, so it may grow older: 30 s at 10,000 screens. */
const AGE_MS_PER_SCREEN = 3;
/** An edit goes out to the screens before the fleet is read, and the quickest have then answered. */
const AFTER_EDIT_MS = 50;

const receiptsRequestSchema = z.object({ feedId: idSchema.optional() }).default({});

interface Dependencies extends Platform {
  shops: Shops;
  feeds: Feeds;
  layouts: Layouts;
  presence: Presence;
  takeovers: Takeovers;
  screens: Screens;
  fleets: Fleets;
  alerts: Alerts;
}

interface State {
  fleet: Fleet;
  feeds: FeedProgress[];
  /** By whose limits they keep to. */
  surveyors: Map<string, Surveyor>;
}

const dependsOn = ({ businessId }: { businessId: string }): string[] => [businessId];

/** Keeps a business's editors up to date on its screens, shops, takeovers and alerts. */
export function overviewModule(dependencies: Dependencies): Module {
  return {
    services: {},
    collections: {},
    eraseBusiness: null,
    mediaInUse: null,
    sockets: (sockets) => serveOverview(sockets, dependencies),
  };
}

/** Thousands of screens report all the time, so each page is sent only what it shows of them. */
function serveOverview(sockets: SocketContext, dependencies: Dependencies): () => void {
  const { editorTopic, identifyEditor } = sockets;
  const { screens, shops, feeds, takeovers, presence, fleets, alerts, changes, log } = dependencies;
  const anyone = editorWho(identifyEditor, 'see-shops', KEEPS_TO_LIMITS);
  const editor = editorWho(identifyEditor, 'edit-content', KEEPS_TO_LIMITS);
  const manager = editorWho(identifyEditor, 'manage-screens', KEEPS_TO_LIMITS);

  // However many pages a business has open, they take one place in the line for turns.
  const oneAtATime = createKeyedQueue();

  async function readState(businessId: string): Promise<State> {
    const [fleet, recent] = await Promise.all([fleets.read(businessId), alerts.list(businessId)]);
    return {
      fleet: { ...fleet, alerts: recent },
      feeds: await feeds.progressOf(businessId),
      surveyors: new Map(),
    };
  }

  // All of a business's pages and searches share one read of its fleet, until that changes or ages.
  const states = createSharedReads(readState, ({ fleet }) =>
    Math.max(SURVEY_AGE_MS / 2, fleet.screens.length * AGE_MS_PER_SCREEN),
  );
  const stateOf = states.get;

  async function surveyorFor(reach: BusinessReach, state: State): Promise<Surveyor> {
    const { businessId, shopId } = reach;
    const fleet = fleetWithin(reach, state.fleet);
    const recent = shopId ? await alerts.listIn(businessId, shopId) : fleet.alerts;
    const playable = playableFeeds(reach, state.feeds, fleet.screens, fleet.layouts);
    return inSlices(surveyFleet({ ...fleet, alerts: recent }, playable, Date.now()));
  }

  /** Only one page's screens need their items, so no other feed's are read. */
  async function withItems(reach: BusinessReach, survey: Survey): Promise<Survey> {
    const { page, playable } = survey;
    if (!page) return survey;
    // The feed in its report, which after a change is not yet the one that it was given.
    async function itemIn({ feed, itemId }: Omit<ZoneReport, 'id'>): Promise<FeedItem | undefined> {
      if (!feed || !itemId || !playable.some(({ id }) => id === feed.id)) return undefined;
      const item = await feeds.findItem(reach.businessId, feed.id, itemId);
      return item && itemWithin(reach, item);
    }
    async function withItem(screen: SurveyedScreen): Promise<SurveyedScreen> {
      const { report } = screen;
      if (!report) return screen;
      if (!report.zones) return { ...screen, item: await itemIn(report) };
      const items = report.zones.map(async (zone) => [zone.id, await itemIn(zone)] as const);
      return { ...screen, zoneItems: Object.fromEntries(await Promise.all(items)) };
    }
    const shown = await playingNow(
      presence,
      reach.businessId,
      page.shops.flatMap((shop) => shop.screens),
    );
    const listed = page.shops.map(async (shop) => ({
      ...shop,
      screens: await Promise.all(shown.filter(({ shopId }) => shopId === shop.id).map(withItem)),
    }));
    return { ...survey, page: { ...page, shops: await Promise.all(listed) } };
  }

  const shopLists = editorTopic({
    name: 'shops',
    onRequest: async (socket) => reachOf(await anyone(socket)),
    dependsOn,
    read: async (reach) =>
      (await shops.list(reach.businessId)).filter(({ id }) => worksIn(reach, id)),
    isPatched: true,
  });

  const receipts = editorTopic({
    name: 'receipts',
    async onRequest(socket, request) {
      return { ...reachOf(await editor(socket)), ...parse(receiptsRequestSchema, request) };
    },
    dependsOn,
    async read({ feedId, ...reach }) {
      const state = await stateOf(reach.businessId);
      const fleet = screensToldOf(reach, state.fleet);
      const wanted = state.feeds.filter(
        ({ id }) => id === (feedId ?? id) && mayEditFeed(reach, id),
      );
      const found = await oneAtATime(reach.businessId, () =>
        inSlices(receiptsFor(fleet, state.feeds, wanted)),
      );
      return { screenCount: fleet.screens.length, feeds: found };
    },
    isPatched: true,
  });

  const surveys = editorTopic({
    name: 'survey',
    async onRequest(socket, request) {
      return { ...reachOf(await manager(socket)), ...parse(surveyRequestSchema, request) };
    },
    dependsOn,
    async read(key) {
      const state = await stateOf(key.businessId);
      const whose = JSON.stringify(reachOf(key));
      const survey = await oneAtATime(key.businessId, async () => {
        const surveyor = state.surveyors.get(whose) ?? (await surveyorFor(key, state));
        state.surveyors.set(whose, surveyor);
        return inSlices(surveyor(key));
      });
      return withItems(key, survey);
    },
    refreshEveryMs: SURVEY_AGE_MS,
    isPatched: true,
  });

  const writer = editorWho(identifyEditor, 'write-messages', KEEPS_TO_LIMITS);
  const messageScreens = editorTopic({
    name: 'message-screens',
    onRequest: async (socket) => reachOf(await writer(socket)),
    dependsOn,
    async read(reach) {
      const state = await stateOf(reach.businessId);
      return messageScreensOf(fleetWithin(reach, state.fleet).screens, state.feeds);
    },
    isPatched: true,
  });

  const wholeFleets = editorTopic({
    name: 'fleet',
    async onConnect(socket) {
      // Whoever saves bytes with patches wants no list of every screen.
      if (wantsPatches(socket)) return undefined;
      const member = await editorIf(identifyEditor, 'edit-content', socket);
      if (!member) return undefined;
      return { businessId: member.businessId, isManager: roleMay(member.role, 'manage-screens') };
    },
    dependsOn,
    async read({ businessId, isManager }) {
      const state = await stateOf(businessId);
      const fleet = {
        ...state.fleet,
        screens: await playingNow(presence, businessId, state.fleet.screens),
      };
      return isManager ? fleet : withoutTroubles(fleet);
    },
  });

  const { request, stop } = createCoalescer(async (businessId) => {
    states.forget(businessId);
    for (const topic of [receipts, surveys, messageScreens, wholeFleets]) topic.refresh(businessId);
    // A room that was busy reads a moment later. With no rooms, nothing is read.
    await nextTurn();
    const state = await states.peek(businessId);
    return state && batchingPauseMs(state.fleet.screens.length) / 2;
  }, log);
  const sources = [screens, shops, takeovers, presence, alerts].map(({ events }) => events);
  for (const events of sources as (typeof shops.events)[]) events.on('changed', request);
  presence.events.on('played', surveys.refresh).on('played', wholeFleets.refresh);
  feeds.changes.on('changed', (businessId) =>
    setTimeout(request, AFTER_EDIT_MS, businessId).unref(),
  );
  dependencies.layouts.news.on('changed', (_layoutId, businessId) => request(businessId));
  changes.onOpen(() => states.keys().forEach((businessId) => request(businessId)));
  shops.events.on('changed', shopLists.refresh);
  return stop;
}

/** A manager hears of their shop's screens, and a limited editor of those that play their feeds. */
function screensToldOf(reach: BusinessReach, fleet: Fleet): Fleet {
  if (reach.shopId || !isLimited(reach)) return fleetWithin(reach, fleet);
  const playsTheirs = (screen: Screen): boolean =>
    feedIdsOf(screen).some((feedId) => mayEditFeed(reach, feedId));
  return { ...fleet, screens: fleet.screens.filter(playsTheirs) };
}

/** Enough to tell whether an edit has reached each screen. */
function withoutTroubles({ shops, screens }: Fleet): Fleet {
  return {
    shops,
    screens: screens.map(({ report, ...screen }) => ({
      ...screen,
      report: report && { ...report, lastError: null },
    })),
    takeovers: [],
  };
}
