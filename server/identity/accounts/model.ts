import { Schema, type Connection, type Model } from 'mongoose';

export interface UserRecord {
  _id: string;
  /** In lower case. */
  email: string;
  displayName: string;
  /** Absent for someone who has only ever signed in with Google. */
  passwordHash?: string;
  googleId?: string;
  photoURL?: string;
  isDisabled: boolean;
  /** Raised to void every session, including one whose sign-in is still under way. */
  epoch: number;
  /** The newest reset link. Only a hash of its token is kept. */
  reset?: { tokenHash: string; expiresAt: Date };
  createdAt: Date;
  updatedAt: Date;
}

export type Users = Model<UserRecord>;

export function userModel(connection: Connection): Users {
  const schema = new Schema<UserRecord>(
    {
      _id: String,
      email: { type: String, required: true, unique: true },
      displayName: { type: String, required: true },
      passwordHash: String,
      googleId: { type: String, unique: true, sparse: true },
      photoURL: String,
      isDisabled: { type: Boolean, default: false },
      epoch: { type: Number, default: 0 },
      reset: { tokenHash: { type: String, index: true, sparse: true }, expiresAt: Date },
    },
    { timestamps: true, versionKey: false },
  );
  return connection.model('User', schema, 'users');
}

export function secretModel(connection: Connection): Model<{ _id: string; value: string }> {
  const schema = new Schema<{ _id: string; value: string }>(
    { _id: String, value: String },
    { versionKey: false },
  );
  return connection.model('Secret', schema, 'secrets');
}
