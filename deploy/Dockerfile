# From the top of the checkout: docker build -f deploy/Dockerfile -t tracetriage .
FROM python:3.14-slim AS build
# Set it to [ocr] to read screenshots.
ARG EXTRAS=""
COPY . /src
RUN python -m venv --without-pip /opt/tracetriage \
 && python -m pip --python /opt/tracetriage/bin/python install --no-cache-dir --quiet \
      --constraint /src/constraints.txt "/src$EXTRAS"

FROM python:3.14-slim
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data tracetriage \
 && install --directory --owner 10001 --group 10001 --mode 700 /data
COPY --from=build /opt/tracetriage /opt/tracetriage
ENV PATH=/opt/tracetriage/bin:$PATH TRACETRIAGE_DATA_DIR=/data TRACETRIAGE_HOST=0.0.0.0
USER 10001:10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.getenv('PORT') or 8000), timeout=9); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["tracetriage"]
CMD ["serve"]
