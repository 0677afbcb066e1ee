import { Schema, type Connection, type Model } from 'mongoose';

export interface UserRecord {
  _id: string;
  /** In lower case. */
  email: string;
  displayName: string;
  passwordHash: string;
  createdAt: Date;
  updatedAt: Date;
}

export function userModel(connection: Connection): Model<UserRecord> {
  const schema = new Schema<UserRecord>(
    {
      _id: String,
      email: { type: String, required: true, unique: true },
      displayName: { type: String, required: true },
      passwordHash: { type: String, required: true },
    },
    { timestamps: true, versionKey: false },
  );
  return connection.model('User', schema, 'users');
}
