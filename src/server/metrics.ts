import { createHash, timingSafeEqual } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { Refusal } from '../refusal.js';
import { usesAuthentication, type Settings } from './settings.js';
import { parseBearer } from './tokens.js';

/** Node's default metrics are collected once for the process, however many servers it runs. */
let processRegistry: Registry | undefined;

export class Metrics {
  readonly #registry = new Registry();
  readonly requests = new Histogram({
    name: 'sudoku_http_request_duration_seconds',
    help: 'Time to answer, by route and status.',
    labelNames: ['route', 'status'],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10],
    registers: [this.#registry],
  });
  readonly errors = new Counter({
    name: 'sudoku_errors_total',
    help: 'Errors sent to clients, by code.',
    labelNames: ['code'],
    registers: [this.#registry],
  });

  gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ name, help, registers: [this.#registry], collect: () => gauge.set(read()) });
  }

  addRoute(app: FastifyInstance, settings: Settings): void {
    if (!processRegistry) collectDefaultMetrics({ register: (processRegistry = new Registry()) });
    const registries = [this.#registry, processRegistry];
    app.get('/metrics', async ({ headers }, reply) => {
      checkMetricsToken(settings, parseBearer(headers.authorization));
      const texts = await Promise.all(registries.map((registry) => registry.metrics()));
      return reply.type(this.#registry.contentType).send(texts.join('\n'));
    });
  }
}

function checkMetricsToken(settings: Settings, token = ''): void {
  const { metricsToken } = settings;
  const hash = (text: string): Buffer => createHash('sha256').update(text).digest();
  if (metricsToken === undefined ? !usesAuthentication(settings) : timingSafeEqual(hash(token), hash(metricsToken)))
    return;
  throw new Refusal('UNAUTHENTICATED', 'The metrics need METRICS_TOKEN to be set, and sent as a bearer token.');
}
