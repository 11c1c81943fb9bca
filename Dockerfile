FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=devel
RUN CGO_ENABLED=0 go build -trimpath -ldflags="-s -w -X main.release=${VERSION}" -o /out/turnpost ./cmd/turnpost
# The final stage has no mkdir. It needs /tmp for verify's copy and SQLite's temporary files.
RUN mkdir -p /out/writable && mkdir -m 0700 /out/writable/data /out/writable/tmp

FROM scratch
COPY --from=build /out/turnpost /turnpost
# Webhooks and mail check the certificates of other hosts.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build --chown=65532:65532 /out/writable/ /
USER 65532:65532
ENV TURNPOST_DATA=/data TURNPOST_LISTEN=0.0.0.0:8080 TURNPOST_NATS_LISTEN=0.0.0.0:4222
VOLUME /data
EXPOSE 8080 4222
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s CMD ["/turnpost", "ready"]
ENTRYPOINT ["/turnpost"]
CMD ["serve"]
