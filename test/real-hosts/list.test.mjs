import { HOSTS, test } from './harness/index.mjs';
import { playNight } from './night.mjs';

const shop = {
  files: {
    'package.json': '{"scripts":{"test":"node --test"}}',
    'old.test.js': "require('node:test')('old', () => {});",
  },
  addFeature: (name) =>
    `echo 'exports.price = 3;' > ${name}.js; echo "require('node:test')('${name}', () => require('assert').equal(require('./${name}').price, 3));" > ${name}.test.js`,
  check: 'npm test',
};

test.for(HOSTS)(
  '$name: of six tasks five are delivered, through a kill, a limit and a conflict',
  async (host, { setUp }) => {
    await playNight(host, setUp, shop);
  },
);
