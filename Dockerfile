FROM python:3.11-slim AS build
RUN python -m venv /opt/dunning
COPY . /source
RUN /opt/dunning/bin/pip install --no-cache-dir --constraint /source/constraints.txt /source

FROM python:3.11-slim
RUN useradd --system --uid 10001 --create-home dunning
COPY --from=build /opt/dunning /opt/dunning
ENV PATH=/opt/dunning/bin:$PATH PYTHONUNBUFFERED=1
USER 10001
WORKDIR /home/dunning
EXPOSE 8000
CMD ["dunning", "api", "--host", "0.0.0.0"]
