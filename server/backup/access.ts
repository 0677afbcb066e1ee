import type { Db } from 'mongodb';

/** A way in that the backup holds, and that may have been revoked since it was made. */
export interface RevivedAccess {
  businessName: string;
  what: string;
}

interface Held {
  businessId: string;
  name?: string;
  email?: string;
}

/** Ends what is easily had again: people sign in anew, or ask for another link. */
export async function endSessions(db: Db): Promise<void> {
  await db.collection('sessions').deleteMany();
  await db.collection('users').updateMany({}, { $unset: { reset: 1 } });
}

/** These are left working, because tills and colleagues depend on most of them. */
export async function listRevivedAccess(db: Db): Promise<RevivedAccess[]> {
  const businesses = db.collection<{ _id: string; businessName: string }>('businesses');
  const waiting = { isUsed: false, expiresAt: { $gt: new Date() } };
  const tokens = await db.collection<Held>('api_tokens').find().toArray();
  const invitations = await db.collection<Held>('invitations').find(waiting).toArray();

  const revived: RevivedAccess[] = [];
  for (const { businessId, name, email = 'anyone with the link' } of [...tokens, ...invitations]) {
    const business = await businesses.findOne({ _id: businessId });
    const what = name === undefined ? `the invitation to ${email}` : `the API token “${name}”`;
    if (business) revived.push({ businessName: business.businessName, what });
  }
  return revived;
}
