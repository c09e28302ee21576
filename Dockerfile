FROM node:22-slim AS build
WORKDIR /source
COPY . .
# Packing builds the game.
RUN npm pack --pack-destination /tmp && npm install --prefix /app --omit=dev /tmp/throughline-*.tgz

FROM node:22-slim
COPY --from=build /app /app
RUN install --directory --owner node --group node /data
USER node
ENV HOST=0.0.0.0 PORT=2567 DATA_DIR=/data
VOLUME /data
EXPOSE 2567
HEALTHCHECK CMD node -e "fetch('http://127.0.0.1:' + process.env.PORT + '/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"
ENTRYPOINT ["/app/node_modules/.bin/throughline"]
CMD ["serve"]
