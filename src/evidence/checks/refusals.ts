// What a check says when a sandbox refuses it something.
import { isFailing, type TestResult } from '../../toolchains/test-result.ts';

// Each sign is a whole message of the system's, as runtimes print it. A bare code may be a test's own subject.
const SIGNS = {
  socket:
    /\b(?:listen|bind|connect) EPERM\b|\b(?:socket|bind|listen|connect): operation not permitted|PermissionError: \[Errno 1\] Operation not permitted\s*$|SocketException: Operation not permitted|Os \{ code: 1, kind: PermissionDenied/im,
  program: /\bspawn(?:Sync)? (?:\S+ )?EPERM\b/,
  file: /\bEROFS: read-only|(?:: |\] |")Read-only file system\b|\bEPERM: operation not permitted, |\[Errno 1\] Operation not permitted: /i,
  network:
    /\b(?:getaddrinfo EAI_AGAIN|connect ENETUNREACH)\b|Temporary failure in name resolution|(?:: |\] )Network is unreachable|Could not resolve host: |blocked by network allowlist|blocked-by-allowlist|CONNECT tunnel failed, response 403|Tunnel connection failed: 403/i,
};

export type Refusal = keyof typeof SIGNS;

/** Where tests failed and said why, only their words count, and never those of an assertion. */
export function findRefusals(tests: TestResult[], output: string): Refusal[] {
  const failing = tests.filter(isFailing);
  const suspects = failing.filter(({ isAssertion }) => !isAssertion);
  const isUnexplained = failing.length === 0 || suspects.some(({ message, isWholeFile }) => !message || isWholeFile);
  const texts = [...suspects.map(({ message = '' }) => message), ...(isUnexplained ? [output] : [])];
  return (Object.keys(SIGNS) as Refusal[]).filter((kind) => texts.some((text) => SIGNS[kind].test(text)));
}
