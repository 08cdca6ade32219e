import canonicalize from 'canonicalize';

/** The one spelling of a JSON value (RFC 8785). Throws on a lone surrogate or a number that is not finite. */
export function canonicalJson(value: unknown): string {
  return canonicalize(value) ?? 'null';
}
