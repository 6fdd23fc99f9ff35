FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=""
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X main.version=${VERSION}" -o /out/spelbord ./cmd/spelbord \
    && mkdir /out/data

# The fonts, the words, the deck and the time zones are inside the program.
FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/spelbord /usr/local/bin/spelbord
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
ENV PATH=/usr/local/bin SPELBORD_DATA_DIR=/data
VOLUME /data
ENTRYPOINT ["spelbord"]
CMD ["serve"]
