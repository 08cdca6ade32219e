import { EventEmitter } from 'node:events';
import { quietly } from './log.ts';

type Observer = (emitter: unknown, first: never, second: never) => void;

const observers = new Map<string | symbol, Observer[]>();

/** Sees events of any emitter in the process. Unlike a reporter, this leaves the project's own reporters alone. */
export function observe(events: Record<string, Observer>): void {
  if (observers.size === 0) wrapEmit();
  for (const [name, observer] of Object.entries(events))
    observers.set(name, [...(observers.get(name) ?? []), observer]);
}

function wrapEmit(): void {
  const { emit } = EventEmitter.prototype;
  EventEmitter.prototype.emit = function (name: string | symbol, ...args: never[]) {
    for (const observer of observers.get(name) ?? []) quietly(() => observer(this, args[0] as never, args[1] as never));
    return emit.call(this, name, ...args);
  };
}
