# From the repository's root: docker build -f deploy/Dockerfile -t surepick .
FROM rust:1.95-bookworm AS build
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/src/target \
    cargo install --locked --path . --root /out \
 && mkdir -m 700 /out/data

# No shell and no package manager: glibc, and the binary with its samples and root certificates.
FROM gcr.io/distroless/cc-debian12:nonroot
COPY --from=build /out/bin/surepick /usr/local/bin/surepick
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
ENV SUREPICK_STORE=/data \
    SUREPICK_BACKUP_DIRECTORY=/data/backups \
    SUREPICK_OPS_LISTEN=0.0.0.0:9184
WORKDIR /data
VOLUME /data
EXPOSE 9184
ENTRYPOINT ["/usr/local/bin/surepick"]
CMD ["serve"]
