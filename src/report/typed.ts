// The lines that a user is told to type.
import quote from 'shell-quote/quote.js';

export function quoteId(id: string): string {
  return /^[\p{L}\p{N}_./@+-]+$/u.test(id) ? id : quote([id]);
}

export function typedAccept(prefix: string, id: string): string {
  return `${prefix}accept ${quoteId(id)}`;
}
