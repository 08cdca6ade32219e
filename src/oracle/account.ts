import type { OracleChange, OracleQuery } from './types.ts';

export type { OracleChange, OracleQuery };

export function accountOracle(_query: OracleQuery): OracleChange[] {
  throw new Error('Oracle accounting is not built yet.');
}
