import { expect, test } from 'vitest';
import { isQuotation } from '../../src/features/review/quotation.ts';

const SAID = [
  'Make the discount a **percentage**, and update\r\nthe tests to match. Don’t remove the old API. Refactor.',
  'The `total` isn’t rounded',
  '割引を百分率にして、テストも更新して',
];

test.each([
  '“Update the  tests to match.”',
  'the discount a percentage',
  "total isn't rounded",
  'Make the discount … update the tests',
  'refactor',
  'テストも更新して',
])('the user said %s', (words) => expect(isQuotation(words, SAID)).toBe(true));

test.each([
  '',
  '...',
  'the',
  'the tests',
  'and update the',
  'date the tests',
  'update all the tests',
  'update … tests',
  'remove the old API',
  'Refactor the total',
  'テス',
])('%j is no quotation', (words) => expect(isQuotation(words, SAID)).toBe(false));
