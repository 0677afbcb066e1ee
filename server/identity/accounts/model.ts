import { Schema, type InferSchemaType, type Model } from 'mongoose';

export const userSchema = new Schema(
  {
    _id: { type: String, required: true },
    /** In lower case. */
    email: { type: String, required: true, unique: true },
    displayName: { type: String, required: true },
    /** Absent for someone who has only ever signed in with Google. */
    passwordHash: String,
    googleId: { type: String, unique: true, sparse: true },
    photoURL: String,
    /** Absent until they choose one. */
    language: String,
    isDisabled: { type: Boolean, default: false },
    /** Raised to void every session, including one whose sign-in is still under way. */
    epoch: { type: Number, default: 0 },
    /** The newest reset link. Only a hash of its token is kept. */
    reset: { tokenHash: { type: String, index: true, sparse: true }, expiresAt: Date },
  },
  { timestamps: true, versionKey: false },
);

export type UserRecord = InferSchemaType<typeof userSchema>;
export type Users = Model<UserRecord>;

export const secretSchema = new Schema(
  { _id: String, value: { type: String, required: true } },
  { versionKey: false },
);
