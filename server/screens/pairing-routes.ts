import { SCREENS_PATH } from '#shared/protocol/pages.ts';
import { pairingProgressReply, pairingReply } from '#shared/screens/replies.ts';
import type { CreateRateLimit } from '../platform/rate-limit.ts';
import type { Api } from '../transport/api.ts';
import type { OriginFor } from '../transport/own-origin.ts';
import { qrCodeOf } from './qr.ts';
import type { Screens } from './service.ts';

interface Dependencies {
  screens: Screens;
  createRateLimit: CreateRateLimit;
  originFor: OriginFor;
}

/** What a TV asks before it is a screen. */
export function addPairingRoutes(
  { publicRoute, screenRoute }: Api,
  { screens, createRateLimit, originFor }: Dependencies,
): void {
  const codesShown = createRateLimit({ name: 'pairing', attempts: 1000, perSeconds: 15 * 60 });

  publicRoute(
    {
      method: 'post',
      path: '/pairings',
      summary: 'Begin a pairing',
      reply: pairingReply,
      status: 201,
    },
    async ({ request, address }) => {
      await codesShown.spend(address);
      const pairing = await screens.beginPairing();
      const page = originFor(request) + SCREENS_PATH;
      return { ...pairing, address: page, qr: qrCodeOf(`${page}?code=${pairing.code}`) };
    },
  );

  screenRoute(
    {
      method: 'get',
      path: '/pairings/current',
      summary: 'Check a pairing',
      reply: pairingProgressReply,
    },
    async ({ screenToken }) => ({ status: await screens.pairingStatus(screenToken) }),
  );
}
