ARG NODE_IMAGE=node:22-bookworm-slim

FROM ${NODE_IMAGE} AS build
WORKDIR /source
COPY . .
# `npm ci` also builds.
RUN npm ci --include=dev --no-audit --no-fund && npm pack --ignore-scripts --pack-destination /tmp

# The image holds the package as a user would install it, without the source or the build's tools.
WORKDIR /opt/holdshort
RUN echo '{"private": true}' > package.json && npm install --no-audit --no-fund /tmp/holdshort-*.tgz

FROM ${NODE_IMAGE}
COPY --from=build /opt/holdshort /opt/holdshort
ENV NODE_ENV=production PATH=/opt/holdshort/node_modules/.bin:$PATH

# Without DATABASE_URL the embedded database is in /data/.holdshort, where every command looks by default.
RUN install --directory --owner=node --group=node /data
WORKDIR /data
VOLUME /data
USER node

EXPOSE 4100
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:4100/readyz').then(({ ok }) => process.exit(ok ? 0 : 1), () => process.exit(1))"]

# No shell or npm stands in between, so SIGTERM reaches the server.
ENTRYPOINT ["holdshort"]
CMD ["serve", "--host", "0.0.0.0"]
