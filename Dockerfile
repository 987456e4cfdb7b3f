FROM python:3.13-slim AS build
COPY . /source
RUN python -m venv /opt/muster && /opt/muster/bin/pip install --no-cache-dir "/source[s3]"

FROM python:3.13-slim
COPY --from=build /opt/muster /opt/muster
RUN useradd --create-home muster && install --directory --owner muster /data
ENV PATH=/opt/muster/bin:$PATH MUSTER_DATA=/data PYTHONUNBUFFERED=1
USER muster
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["muster"]
CMD ["serve", "--host", "0.0.0.0", "--workers", "2"]
