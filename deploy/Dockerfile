# From the top of a clone:  docker build -f deploy/Dockerfile -t best-bower .
FROM python:3.12-slim AS build
RUN python -m venv /opt/best-bower
COPY . /source
RUN /opt/best-bower/bin/pip install --no-cache-dir --prefer-binary "/source[postgres]"

FROM python:3.12-slim
COPY --from=build /opt/best-bower /opt/best-bower
RUN useradd --uid 10001 --home-dir /data euchre && install -d -o euchre -m 700 /data
# The engine is compiled at the first start, for the processor that it then runs on.
ENV PATH=/opt/best-bower/bin:$PATH EUCHRE_DATA_DIR=/data NUMBA_CACHE_DIR=/data/cache
USER euchre
WORKDIR /data
VOLUME /data
EXPOSE 8524
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8524/healthz', timeout=5)"]
ENTRYPOINT ["euchre"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8524"]
