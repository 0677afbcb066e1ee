import { EventEmitter } from 'node:events';
import { Schema } from 'mongoose';
import type { ServiceContext } from '#server/platform/services/context.ts';

export const SESSIONS_COLLECTION = 'sessions';

/** What a session holds of its user. It is good for as long as the user's epoch is the same. */
export interface Pass {
  userId: string;
  epoch: number;
}

/** As express-session and Passport store it. */
interface SessionRecord {
  _id: string;
  expires: Date;
  session: { passport?: { user?: Pass } };
}

interface SessionEvents {
  /** By sign-out or expiry, in this process or another. */
  ended: [sessionId: string];
  /** Some may have ended unnoticed. */
  uncertain: [];
}

export interface Sessions {
  events: EventEmitter<SessionEvents>;
  passOf: (sessionId: string) => Promise<Pass | undefined>;
  endAllOf: (userId: string) => Promise<void>;
}

export function createSessions({ database, changes }: ServiceContext): Sessions {
  const schema = new Schema<SessionRecord>({ _id: String, expires: Date, session: Object });
  const sessions = database.connection.model('Session', schema, SESSIONS_COLLECTION);
  const events = new EventEmitter<SessionEvents>();

  changes.follow({
    collection: SESSIONS_COLLECTION,
    onDelete: (sessionId) => events.emit('ended', sessionId),
    onGap: async () => void events.emit('uncertain'),
  });

  return {
    events,
    async passOf(sessionId) {
      const record = await sessions
        .findOne({ _id: sessionId, expires: { $gt: new Date() } })
        .lean();
      return record?.session.passport?.user;
    },
    async endAllOf(userId) {
      await sessions.deleteMany({ 'session.passport.user.userId': userId });
    },
  };
}
