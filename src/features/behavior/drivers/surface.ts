// What the gate and the drivers say to each other, and what every driver offers.
import type { Browser } from '../needs.ts';
import type { Step, Verb } from '../steps.ts';

/** Lies in the file that DONEGATE_DRIVE names. */
export interface Setup extends Browser {
  /** The only origins that a step may reach. */
  origins: string[];
  /** Those that a page may also load from. */
  otherOrigins: string[];
  secrets: string[];
  patienceMs: number;
}

export interface Failure {
  /** `stuck`: a step could not be taken, which may be the fault of the steps. */
  result: 'product-failure' | 'stuck' | 'blocked';
  detail: string;
  lines: string[];
}

export interface Report {
  failure?: Failure;
  /** The values that `keep` steps took, for later legs. */
  kept: Record<string, string>;
}

/** A page, a response or a program, as its user meets it. */
export interface Surface {
  /** The text that it shows now. It fails where it cannot give all of that, since `not-see` would then hold. */
  read: () => Promise<string>;
  /** Whether that text can still change. */
  isLive: () => boolean;
  /** The HTTP status, or the exit code once there is one. */
  code: () => number | undefined;
  deeds?: Partial<Record<Verb, (step: Step) => Promise<unknown>>>;
  /** Waits until it has had the time to show what it is going to. */
  settle?: () => Promise<unknown>;
  /** Faults that it reported by itself. */
  faults?: string[];
  screenshot?: (name: string) => Promise<unknown>;
  close?: () => Promise<unknown>;
}

/** Something is missing on this machine. */
export class Blocked extends Error {}

export function log(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** Replaces $NAME and ${NAME}. A name with no value stays as it is, so that an expectation never becomes empty. */
export function expand(text: string, env: NodeJS.ProcessEnv): string {
  return text.replace(/\$(?:\{(\w+)\}|([A-Za-z_]\w*))/g, (whole, braced, bare) => env[braced ?? bare] || whole);
}

export function ownUrl(route: string, { origins }: Setup): string {
  const address = route.startsWith('/') ? `${process.env.URL}${route}` : route;
  if (URL.canParse(address) && origins.includes(new URL(address).origin)) return address;
  throw new Error(`${route} is no route of an app that this run launched`);
}
