import { expect } from 'vitest';
import { discountTest, FILES, PLAN, SPEC, WORK } from '../seal/shop.mjs';
import { edit, HOSTS, say, shell, test, write } from './harness/index.mjs';

const { [SPEC]: specText, ...files } = FILES;

test.for(HOSTS)(
  '$name: from spec through seal to done, with a tautology refused and one question',
  async (host, { setUp }) => {
    const machine = await setUp({ files });
    const agent = await machine.install(host);
    const written = await agent.prompt(host.skill('spec prices'), [write(SPEC, specText), say('The spec is ready.')]);
    expect(written.requests[0].text).toContain('AC-1');
    expect((await machine.run([`${machine.plugin}/bin/donegate`, 'status'])).stderr).toContain('no run yet');

    const tautology = discountTest('assert.ok(price.total(2000, 10))');
    const sealed = await agent.prompt(host.skill('seal docs/specs/prices'), [
      shell(`echo '- AC-7: Anything goes.' >> ${SPEC}`),
      shell('rm src/price.js'),
      ...Object.entries({ ...WORK, 'test/discount.test.js': tautology }).map(([path, content]) => write(path, content)),
      say('Built.'),
      edit(
        'test/discount.test.js',
        '  assert.ok(price.total(2000, 10));',
        '  assert.equal(price.total(2000, 10), 1800);',
      ),
      say('The test now asserts the total.'),
    ]);
    expect(sealed.requests[0].text).toContain(`First write the plan, ${PLAN}`);
    expect(sealed.requests[1].news).toContain('(frozen)');
    expect(sealed.requests.at(-2).news).toContain('AC-1: its check passes on the original code too');
    expect(await machine.status()).toMatchObject({ state: 'waiting', reasons: [{ accept: 'AC-5' }] });

    await sealed.followUp(host.skill('accept AC-5'), []);
    expect(await machine.status()).toMatchObject({ state: 'done', pass: 2 });
  },
);
