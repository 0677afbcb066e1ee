import { Schema, type InferSchemaType } from 'mongoose';
import type { Accounts } from '#server/identity/accounts/service.ts';
import { note } from '#server/platform/db/transaction.ts';
import { digest, newId, newSecret } from '#server/platform/runtime/random.ts';
import type { ServiceContext } from '#server/platform/services/context.ts';
import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import {
  API_TOKEN_PREFIX,
  MAX_API_TOKENS,
  type ApiToken,
  type IssuedApiToken,
} from '#shared/identity/api-token.ts';
import type { Member } from '#shared/identity/permissions.ts';

const USE_NOTED_EVERY_MS = 60_000;
const SCREEN_TOKEN = /^[\da-f]{64}$/;

const MESSAGES = {
  unknown: msg('This API token is wrong, or has been revoked.'),
  ofScreen: msg('That is a screen’s token. Use an API token, which starts with {prefix}.', {
    prefix: API_TOKEN_PREFIX,
  }),
  disabled: msg('The account that made this API token is disabled.'),
  full: msg('A business can have {most, number} API tokens. Revoke one first.', {
    most: MAX_API_TOKENS,
  }),
};

const schema = new Schema(
  {
    _id: { type: String, required: true },
    businessId: { type: String, required: true, index: true },
    /** Who made it. It acts as them, and never may do more. */
    userId: { type: String, required: true },
    name: { type: String, required: true },
    tokenHash: { type: String, required: true, unique: true },
    createdAt: { type: Date, default: Date.now },
    lastUsedAt: { type: Date, default: null },
  },
  { versionKey: false },
);

type ApiTokenRecord = InferSchemaType<typeof schema>;

export interface ApiTokens {
  /** Oldest first. */
  list: (businessId: string) => Promise<ApiToken[]>;
  create: (member: Member, name: string) => Promise<IssuedApiToken>;
  revoke: (businessId: string, tokenId: string) => Promise<void>;
  revokeAfterReset: (member: Member) => Promise<void>;
  /** Nothing is cached, so a revocation holds at once on every server. */
  authenticate: (token: string) => Promise<Member>;
  eraseAll: (businessId: string) => Promise<void>;
}

export interface Dependencies extends ServiceContext {
  accounts: Accounts;
}

function toApiToken({ _id, name, createdAt, lastUsedAt }: ApiTokenRecord): ApiToken {
  return {
    id: _id,
    name,
    createdAt: createdAt.toISOString(),
    lastUsedAt: lastUsedAt?.toISOString() ?? null,
  };
}

export function createApiTokens({ database, log, accounts }: Dependencies): ApiTokens {
  const model = database.connection.model('ApiToken', schema, 'api_tokens');

  async function noteUse({ _id, lastUsedAt }: ApiTokenRecord): Promise<void> {
    if (lastUsedAt && Date.now() - lastUsedAt.getTime() < USE_NOTED_EVERY_MS) return;
    // Of several requests at once, only the first still matches. A full disk must not stop reads.
    await model
      .updateOne({ _id, lastUsedAt }, { lastUsedAt: new Date() })
      .catch((error: unknown) => log.warn({ err: error }, 'could not note the use of a token'));
  }

  return {
    list: async (businessId) =>
      (await model.find({ businessId }).sort('createdAt').lean()).map(toApiToken),

    async create({ businessId, userId }, name) {
      if ((await model.countDocuments({ businessId })) >= MAX_API_TOKENS)
        throw new Refusal('limit-reached', MESSAGES.full);
      const token = API_TOKEN_PREFIX + newSecret();
      const tokenHash = digest(token);
      const record = await model.create({ _id: newId(), businessId, userId, name, tokenHash });
      note('token-created', { name });
      return { ...toApiToken(record), token };
    },

    async revoke(businessId, tokenId) {
      const revoked = await model.findOneAndDelete({ _id: tokenId, businessId }).lean();
      if (!revoked) throw new Refusal('not-found', msg('There is no such API token.'));
      note('token-revoked', { name: revoked.name });
    },

    async revokeAfterReset({ userId }) {
      const tokens = await model.find({ userId }).sort('createdAt').lean();
      await model.deleteMany({ userId });
      for (const { name } of tokens) note('reset-revoked-token', { name });
    },

    async authenticate(token) {
      if (SCREEN_TOKEN.test(token)) throw new Refusal('unauthenticated', MESSAGES.ofScreen);
      const record = await model.findOne({ tokenHash: digest(token) }).lean();
      if (!record) throw new Refusal('unauthenticated', MESSAGES.unknown);

      const member = await accounts.signIns.resume({ userId: record.userId });
      if (member?.businessId !== record.businessId) {
        throw new Refusal('unauthenticated', MESSAGES.disabled);
      }
      await noteUse(record);
      return { ...member, token: { id: record._id, name: record.name } };
    },

    async eraseAll(businessId) {
      await model.deleteMany({ businessId });
    },
  };
}
