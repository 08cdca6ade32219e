// Preloaded into every Node process of a check. Deno obeys NODE_OPTIONS too, and may forbid it to read a variable.
if (!('Deno' in globalThis || 'Bun' in globalThis)) require('./node/start.ts');
