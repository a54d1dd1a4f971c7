# Build from the repository's root: docker build -f deploy/Dockerfile .
FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm run build
RUN npm prune --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /source/package.json /source/NOTICE.md ./
COPY --from=build /source/node_modules node_modules
COPY --from=build /source/migrations migrations
COPY --from=build /source/dist dist
RUN mkdir data && chown node data
USER node
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=data
EXPOSE 3000
HEALTHCHECK --interval=5s --start-period=60s CMD ["node", "-e", "fetch('http://127.0.0.1:3000/health').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/server.js"]
