#!/usr/bin/env bash
# Runs mongod as an authenticated replica set of one, in the official image, from its /data.
set -euo pipefail

export KEY_FILE=/tmp/mongodb.key URI_FILE=configdb/mongodb.uri
rm -f /tmp/ready

# A set of one shares its key with nobody, so each start can make a new one.
(umask 077 && openssl rand -hex 32 > "$KEY_FILE")

# The app runs as another user. What keeps this file private is that only the two mount its volume.
if [[ ! -s $URI_FILE ]]; then
  password=$(openssl rand -hex 32)
  echo "mongodb://vitrine:$password@database:27017/vitrine?directConnection=true" > "$URI_FILE"
  chmod 644 "$URI_FILE"
fi

# If this fails, mongod is stopped, so that the container is started again.
{
  HOME=/tmp mongosh --nodb --quiet --file "$(dirname "$0")/prepare-database.js" &&
    touch /tmp/ready || kill $$
} &

# Slow queries would be logged with their values, such as the ids of sessions.
# Rarer checkpoints and no diagnostic data spare a memory card, as with the embedded database.
exec mongod --dbpath db --bind_ip_all --replSet vitrine --keyFile "$KEY_FILE" \
  --oplogSize 512 --quiet --slowOpSampleRate 0 --syncdelay 300 \
  --setParameter diagnosticDataCollectionEnabled=false \
  --setParameter enableLocalhostAuthBypass=false \
  --setParameter shutdownTimeoutMillisForSignaledShutdown=0
