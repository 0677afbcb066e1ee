import { editorWho } from '#server/platform/live/sockets.ts';
import type { Module } from '#server/platform/modules/module.ts';
import { addFirstStepsRoutes } from './routes.ts';
import { createSamples, type Samples } from './samples.ts';
import { createFirstSteps, type Dependencies } from './service.ts';

/** It reads every feed, and one edit to an included feed is a write to hundreds. */
const REST_MS = 500;

/** A new owner's checklist, and the starter content that it offers. */
export function firstStepsModule(dependencies: Dependencies): Module<{ samples: Samples }> {
  const samples = createSamples(dependencies);
  const firstSteps = createFirstSteps(dependencies, samples);
  return {
    services: { samples },
    collections: { firstSteps: 'erased' },
    eraseBusiness: firstSteps.eraseAll,
    // The feed holds the starters' images, for as long as it has them.
    mediaInUse: null,
    downloads: [],
    afterFirstScreen: firstSteps.showOwnContent,
    afterBrandAdded: firstSteps.applyBrand,
    afterLanguageChange: firstSteps.rewordStarters,
    routes: { Account: (api) => addFirstStepsRoutes(api, firstSteps) },
    sockets({ editorTopic, identifyEditor }) {
      const owner = editorWho(identifyEditor, 'manage-business');
      const topic = editorTopic({
        name: 'first-steps',
        onRequest: async (socket) => ({ businessId: (await owner(socket)).businessId }),
        dependsOn: ({ businessId }) => [businessId],
        read: ({ businessId }) => firstSteps.read(businessId),
        restMs: REST_MS,
      });
      firstSteps.events.on('changed', topic.refresh);
      dependencies.feeds.changes.on('changed', topic.refresh);
      dependencies.businesses.changes.on('changed', topic.refresh);
    },
  };
}
