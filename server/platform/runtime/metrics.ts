import { Counter, Gauge, Histogram, Registry } from 'prom-client';

export interface AnsweredRequest {
  method: string;
  /** A pattern, so that there is a bounded number of them. */
  route: string;
  status: number;
  refusal?: string;
  durationMs: number;
}

export interface Metrics {
  registry: Registry;
  countRequest: (answered: AnsweredRequest) => void;
  /** Adds a counter, and returns the function that steps it. */
  counter: (name: string, help: string) => () => void;
  /** Adds a figure that is read only when it is asked for, and so costs nothing meanwhile. */
  gauge: (name: string, help: string, read: () => number | Promise<number>) => void;
}

const DURATION_BUCKETS = [0.005, 0.025, 0.1, 0.25, 1, 5, 30];

export function createMetrics(): Metrics {
  const registry = new Registry();
  const registers = [registry];
  const durations = new Histogram({
    name: 'vitrine_http_request_duration_seconds',
    help: 'Time from the start of a request to the end of its answer.',
    labelNames: ['method', 'route', 'status'],
    buckets: DURATION_BUCKETS,
    registers,
  });
  const refusals = new Counter({
    name: 'vitrine_http_refusals_total',
    help: 'Requests that were answered with an error, by its code.',
    labelNames: ['code'],
    registers,
  });

  return {
    registry,

    countRequest({ method, route, status, refusal, durationMs }) {
      durations.observe({ method, route, status }, durationMs / 1000);
      if (refusal) refusals.inc({ code: refusal });
    },

    counter(name, help) {
      const counter = new Counter({ name, help, registers });
      return () => counter.inc();
    },

    gauge(name, help, read) {
      const gauge: Gauge = new Gauge({
        name,
        help,
        registers,
        // One figure that cannot be read must not hide the others.
        collect: async () =>
          gauge.set(
            await Promise.resolve()
              .then(read)
              .catch(() => NaN),
          ),
      });
    },
  };
}
