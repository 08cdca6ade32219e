import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addOrder } from '../apps/api/orders.js';

test('an order gets the next number', () => {
  assert.deepEqual(addOrder([], 'ada@example.com'), [{ number: 1, email: 'ada@example.com' }]);
});

test('an order needs an email address', () => {
  assert.throws(() => addOrder([], ''), /email address/);
});
