// What the page and a worker say to each other.
import type { Batch } from './protocol.ts';

/** A source to load, or calls to make. */
export type Request = string | Batch;

/** Sent as JSON: one for a source, and one for each call as soon as it ends. */
export interface Reply<T> {
  value: T;
  isLast: boolean;
  /** The worker can do no more. */
  isBroken: boolean;
}

/** In characters, for all the replies to one request. */
export const mostReplied = 40_000_000;
