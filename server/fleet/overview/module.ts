import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Alerts } from '#server/fleet/alerts/service.ts';
import { batchingPauseMs, type Presence } from '#server/fleet/presence/service.ts';
import type { Fleets, Screens } from '#server/fleet/screens/service.ts';
import type { Shops } from '#server/fleet/shops/service.ts';
import type { Takeovers } from '#server/fleet/takeovers/service.ts';
import { createCoalescer } from '#server/platform/db/coalesce.ts';
import { editorIf, editorWho } from '#server/platform/live/sockets.ts';
import { wantsPatches } from '#server/platform/live/topics.ts';
import type { Module, Platform, SocketContext } from '#server/platform/modules/module.ts';
import type { Feeds } from '#server/signage/feeds/service.ts';
import { parse } from '#shared/core/parse.ts';
import type { EditableFeed } from '#shared/feed/feed.ts';
import { roleMay } from '#shared/identity/permissions.ts';
import { receiptFor } from '#shared/screens/delivery.ts';
import type { Fleet } from '#shared/screens/screen.ts';
import { surveyFleet, surveyRequestSchema, type Surveyor } from '#shared/screens/survey.ts';

/** Shops close, takeovers expire and errors grow old with no write. */
const SURVEY_AGE_MS = 5000;

interface Dependencies extends Platform {
  shops: Shops;
  feeds: Feeds;
  presence: Presence;
  takeovers: Takeovers;
  screens: Screens;
  fleets: Fleets;
  alerts: Alerts;
}

interface State {
  fleet: Fleet;
  feeds: EditableFeed[];
  surveyor?: Surveyor;
  /** Settles when the last search that is waiting has had its turn. */
  turn?: Promise<void>;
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
  const editor = editorWho(identifyEditor, 'edit-content');
  const manager = editorWho(identifyEditor, 'manage-screens');

  async function readState(businessId: string): Promise<State> {
    const [fleet, recent] = await Promise.all([fleets.read(businessId), alerts.list(businessId)]);
    return { fleet: { ...fleet, alerts: recent }, feeds: await feeds.list(businessId) };
  }

  // All of a business's pages and searches share one read of its fleet, until that changes or ages.
  const states = new Map<string, Promise<State>>();
  function stateOf(businessId: string): Promise<State> {
    const known = states.get(businessId);
    if (known) return known;
    const state = readState(businessId);
    states.set(businessId, state);
    const forget = (): unknown => states.get(businessId) === state && states.delete(businessId);
    state.then(() => setTimeout(forget, SURVEY_AGE_MS / 2).unref(), forget);
    return state;
  }

  const shopLists = editorTopic({
    name: 'shops',
    onRequest: async (socket) => ({ businessId: (await editor(socket)).businessId }),
    dependsOn,
    read: ({ businessId }) => shops.list(businessId),
    isPatched: true,
  });

  const receipts = editorTopic({
    name: 'receipts',
    onRequest: async (socket) => ({ businessId: (await editor(socket)).businessId }),
    dependsOn,
    async read({ businessId }) {
      const { fleet, feeds: own } = await stateOf(businessId);
      return { screenCount: fleet.screens.length, feeds: own.map((it) => receiptFor(fleet, it)) };
    },
    isPatched: true,
  });

  const surveys = editorTopic({
    name: 'survey',
    async onRequest(socket, request) {
      const { businessId } = await manager(socket);
      return { businessId, ...parse(surveyRequestSchema, request) };
    },
    dependsOn,
    async read(key) {
      const state = await stateOf(key.businessId);
      // One search at a time, so that however many a business has open, others are served between.
      await (state.turn = Promise.resolve(state.turn).then(() => nextTurn()));
      state.surveyor ??= surveyFleet(state.fleet, state.feeds, Date.now());
      return state.surveyor(key);
    },
    refreshEveryMs: SURVEY_AGE_MS,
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
      const { fleet } = await stateOf(businessId);
      return isManager ? fleet : withoutTroubles(fleet);
    },
  });

  const { request, stop } = createCoalescer(async (businessId) => {
    states.delete(businessId);
    for (const topic of [receipts, surveys, wholeFleets]) topic.refresh(businessId);
    // A room that was busy reads a moment later. With no rooms, nothing is read.
    await nextTurn();
    const state = await states.get(businessId);
    return state && batchingPauseMs(state.fleet.screens.length) / 2;
  }, log);
  const sources = [screens, shops, takeovers, presence, alerts].map(({ events }) => events);
  for (const events of [...sources, feeds.changes] as (typeof shops.events)[])
    events.on('changed', request);
  changes.onOpen(() => [...states.keys()].forEach((businessId) => request(businessId)));
  shops.events.on('changed', shopLists.refresh);
  return stop;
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
