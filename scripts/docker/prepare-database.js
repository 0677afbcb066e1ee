// A mongosh script. It takes mongod, in whatever state the last run left it, to ready for the app.
const { readFileSync } = require('node:fs');

const key = readFileSync(process.env.KEY_FILE, 'utf8').trim();
const { username, password, pathname } = new URL(readFileSync(process.env.URI_FILE, 'utf8'));

// Signing in with the set's key, as another member would, works before any user exists. The wait
// is for a mongod that is recovering from a power cut, and is as long as the embedded database's.
const admin = connect(
  `mongodb://__system:${key}@127.0.0.1:27017/admin` +
    '?authSource=local&directConnection=true&serverSelectionTimeoutMS=1500000',
);

if (!admin.getSiblingDB('local').system.replset.findOne()) {
  // The app connects directly, so the member's name need not follow the container's.
  const members = [{ _id: 0, host: '127.0.0.1:27017' }];
  admin.runCommand({ replSetInitiate: { _id: 'vitrine', members } });
}
while (!admin.hello().isWritablePrimary) sleep(100);

const database = admin.getSiblingDB(pathname.slice(1));
const details = { pwd: password, roles: ['readWrite', 'dbAdmin'] };
if (database.getUser(username)) database.updateUser(username, details);
else database.createUser({ user: username, ...details });
