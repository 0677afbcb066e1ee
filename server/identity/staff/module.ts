import type { Shops } from '#server/fleet/shops/service.ts';
import type { Accounts } from '#server/identity/accounts/service.ts';
import type { Businesses } from '#server/identity/businesses/service.ts';
import type { History } from '#server/identity/history/service.ts';
import type { Module, Platform } from '#server/platform/modules/module.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { addInvitationRoutes, type SignInReplies } from './invitation-routes.ts';
import { addStaffRoutes } from './routes.ts';
import { createStaff, type Staff } from './service.ts';

interface Dependencies extends Platform {
  businesses: Businesses;
  shops: Shops;
  accounts: Accounts;
  history: History;
  replies: SignInReplies;
}

export function staffModule(dependencies: Dependencies): Module<{ staff: Staff }> {
  const staff = createStaff(dependencies);
  return {
    services: { staff },
    collections: { invitations: 'erased' },
    eraseBusiness: staff.eraseAll,
    mediaInUse: null,
    routes: {
      Staff(api) {
        addStaffRoutes(api, staff);
        addInvitationRoutes(api, { ...dependencies, staff });
      },
    },
    async beforeShopRemoval(businessId, shopId) {
      if (!(await staff.hasAnyIn(businessId, shopId))) return;
      throw new Refusal(
        'in-use',
        'This shop still has counter staff or invitations. Move or remove them first.',
      );
    },
    afterPasswordReset: staff.revokeAfterReset,
  };
}
