FROM mongo:8.0 AS database
COPY --chown=mongodb scripts/docker/start-database.sh scripts/docker/prepare-database.js /opt/
# The image's own value is 0, with which mongod refuses Linux 6.19 and later.
ENV GLIBC_TUNABLES=glibc.pthread.rseq=1
USER mongodb
WORKDIR /data
# The mark says that the set and its user are ready. mongosh is too heavy to start this often.
HEALTHCHECK --interval=5s --start-period=25m \
  CMD ["bash", "-c", "test -f /tmp/ready && : < /dev/tcp/127.0.0.1/27017"]
ENTRYPOINT ["bash", "/opt/start-database.sh"]

FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
# The image holds what the npm package holds, with its dependencies at their locked versions.
RUN npm pack && tar -xzf vitrine-*.tgz && cp package-lock.json package/
WORKDIR /source/package
RUN npm ci --omit=dev --ignore-scripts && chmod -R a+rX . && chmod a+x scripts/vitrine.js

FROM node:24-bookworm-slim AS app
RUN apt-get update \
  && apt-get install --yes --no-install-recommends ffmpeg \
  && rm -rf /var/lib/apt/lists/*
COPY --from=build /source/package /opt/vitrine
RUN ln -s /opt/vitrine/scripts/vitrine.js /usr/local/bin/vitrine \
  && install -d -o node -g node -m 700 /data
USER node
WORKDIR /data
ENV NODE_ENV=production HOST=0.0.0.0 DATA_DIR=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=15s --start-period=1m \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT || 3000}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["vitrine"]
