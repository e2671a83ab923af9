# The dedicated server, with the game for browsers. Build from the top of the checkout: docker build -f deploy/Dockerfile .
FROM debian:12-slim AS build
COPY . /source
RUN /source/deploy/packages server && apt-get install -y --no-install-recommends dpkg-dev file
RUN /source/deploy/web
RUN cmake -S /source -B /build -G Ninja -DUNDERCRUST_CLIENT=OFF -DUNDERCRUST_TESTS=OFF && cmake --build /build
RUN cd /build && cpack -G DEB && cp packages/undercrust-server_*.deb /server.deb

FROM debian:12-slim
COPY --from=build /server.deb /server.deb
RUN apt-get update && apt-get install -y --no-install-recommends /server.deb && rm -rf /server.deb /var/lib/apt/lists/*
USER undercrust
VOLUME /var/lib/undercrust
EXPOSE 27450/udp 27450/tcp
ENTRYPOINT ["undercrust-server", "--config", "/etc/undercrust/server.ini"]
CMD ["--web", "0.0.0.0:27450"]
