FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv==0.14.0
ENV UV_PROJECT_ENVIRONMENT=/opt/armwise UV_COMPILE_BYTECODE=1 UV_PYTHON_DOWNLOADS=never
WORKDIR /source
# Dependencies come first, so that a change to the code does not install them again.
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-default-groups --extra postgres --no-install-project
COPY README.md LICENSE ./
COPY examples examples
COPY migrations migrations
COPY service service
RUN uv sync --frozen --no-default-groups --extra postgres --no-editable

FROM python:3.11-slim
RUN useradd --uid 10001 --create-home armwise \
    && install --directory --owner armwise --group armwise --mode 700 /var/lib/armwise
COPY --from=build /opt/armwise /opt/armwise
ENV PATH=/opt/armwise/bin:$PATH ARMWISE_HOME=/var/lib/armwise
USER 10001
VOLUME /var/lib/armwise
EXPOSE 8000
CMD ["armwise", "serve", "--host", "0.0.0.0", "--port", "8000"]
