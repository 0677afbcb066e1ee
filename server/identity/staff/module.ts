import type { Module, Platform } from '#server/platform/modules/module.ts';
import { jsonPart } from '#server/platform/services/download.ts';
import { msg } from '#shared/core/message.ts';
import { addInvitationRoutes, type SignInReplies } from './invitation-routes.ts';
import { addStaffRoutes } from './routes.ts';
import { createStaff, type Dependencies, type Staff } from './service.ts';

export function staffModule(
  dependencies: Platform & Dependencies & { replies: SignInReplies },
): Module<{ staff: Staff }> {
  const staff = createStaff(dependencies);
  return {
    services: { staff },
    collections: { invitations: 'erased' },
    eraseBusiness: staff.eraseAll,
    mediaInUse: null,
    downloads: [
      jsonPart('staff.json', msg('Who may sign in, and do what.'), dependencies.accounts.peopleOf),
    ],
    routes: {
      Staff(api) {
        addStaffRoutes(api, staff);
        addInvitationRoutes(api, { ...dependencies, staff });
      },
    },
    beforeShopRemoval: staff.requireNoneIn,
    afterShopRemoval: (businessId, id) => staff.dropFromLimits(businessId, 'shopIds', id),
    afterFeedRemoval: (businessId, id) => staff.dropFromLimits(businessId, 'feedIds', id),
    afterPasswordReset: staff.revokeAfterReset,
  };
}
