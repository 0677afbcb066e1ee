import type { Alerts } from '#server/fleet/alerts/service.ts';
import { batchingPauseMs, type Presence } from '#server/fleet/presence/service.ts';
import type { Fleets, Screens } from '#server/fleet/screens/service.ts';
import type { Shops } from '#server/fleet/shops/service.ts';
import type { Takeovers } from '#server/fleet/takeovers/service.ts';
import { createBatcher } from '#server/platform/db/batcher.ts';
import { editorIf, editorWho } from '#server/platform/live/sockets.ts';
import { wantsPatches } from '#server/platform/live/topics.ts';
import type { SocketContext } from '#server/platform/modules/module.ts';
import type { Feeds } from '#server/signage/feeds/service.ts';
import { parse } from '#shared/core/parse.ts';
import { Refusal } from '#shared/core/refusal.ts';
import type { EditableFeed } from '#shared/feed/feed.ts';
import { roleMay } from '#shared/identity/permissions.ts';
import { receiptFor } from '#shared/screens/delivery.ts';
import type { Fleet } from '#shared/screens/screen.ts';
import { surveyFleet, surveyRequestSchema, type Surveyor } from '#shared/screens/survey.ts';

/** Shops close, takeovers expire and errors grow old with no write. */
const SURVEY_AGE_MS = 5000;

export interface Dependencies {
  shops: Shops;
  feeds: Feeds;
  presence: Presence;
  takeovers: Takeovers;
  screens: Screens;
  fleets: Fleets;
  alerts: Alerts;
}

interface State {
  businessId: string;
  fleet: Fleet;
  feeds: EditableFeed[];
  surveyor?: Surveyor;
}

const dependsOn = ({ businessId }: { businessId: string }): string[] => [businessId];
const restFor = (screenCount: number): number => batchingPauseMs(screenCount) / 2;

/** Thousands of screens report all the time, so each page is sent only what it shows of them. */
export function serveOverview(sockets: SocketContext, dependencies: Dependencies): void {
  const { editorTopic, identifyEditor } = sockets;
  const { screens, shops, feeds, takeovers, presence, fleets, alerts } = dependencies;
  const editor = editorWho(identifyEditor, 'edit-content');
  const manager = editorWho(identifyEditor, 'manage-screens');

  async function readState(businessId: string): Promise<State> {
    const [fleet, recent] = await Promise.all([fleets.read(businessId), alerts.list(businessId)]);
    return { businessId, fleet: { ...fleet, alerts: recent }, feeds: await feeds.list(businessId) };
  }

  // A business's pages, and each letter typed in a search, share one read of its fleet.
  const findState = createBatcher(
    (businessIds) => Promise.all(businessIds.map(readState)),
    ({ businessId }) => businessId,
  );

  async function stateOf(businessId: string): Promise<State> {
    const state = await findState(businessId);
    if (!state) throw new Refusal('business-not-found');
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
    restMs: ({ screenCount }) => restFor(screenCount),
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
      state.surveyor ??= surveyFleet(state.fleet, state.feeds, Date.now());
      return state.surveyor(key);
    },
    restMs: ({ tally }) => restFor(tally.total),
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
    restMs: (fleet) => restFor(fleet.screens.length),
  });

  const sources = [screens, shops, takeovers, presence, alerts].map(({ events }) => events);
  for (const events of [...sources, feeds.changes] as (typeof shops.events)[])
    for (const topic of [receipts, surveys, wholeFleets]) events.on('changed', topic.refresh);
  shops.events.on('changed', shopLists.refresh);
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
