// The runners that a plan may name.
import type { Runner } from '../toolchain.ts';

const python = (name: string): Runner['needs'] => ({
  name,
  files: `pyproject.toml setup.cfg setup.py tox.ini pytest.ini conftest.py tests/conftest.py Pipfile requirements.txt
    requirements-dev.txt requirements-test.txt dev-requirements.txt requirements/dev.txt`.split(/\s+/),
});

export const RUNNERS: Runner[] = [
  {
    starts: ['pytest', 'python -m pytest', 'python3 -m pytest'],
    needs: python('pytest'),
    switches: '-q -qq -v -vv -x -s -ra -rA --quiet --verbose --exitfirst --no-header --strict-markers',
    valued: '-k -m --tb --maxfail',
  },
  {
    starts: ['python', 'python3'].flatMap((name) => [`${name} -m unittest discover`, `${name} -m unittest`]),
    switches: '-v -q -b -f --verbose',
    valued: '-k',
    // A dotted name is imported and called, so it has to be a test's.
    filter: /^(?:\.\/)?(?:tests?(?:$|[./_])|(?:[\w-]+\/)*(?:test\w*|\w+_test)\.py$)/,
  },
  {
    starts: ['python manage.py test', 'python3 manage.py test'],
    needs: { files: ['manage.py'] },
    switches: '--noinput --no-input --failfast -b --buffer',
    valued: '-k -v --verbosity --tag --exclude-tag --parallel',
  },
  {
    starts: ['tox'],
    needs: { files: ['tox.ini', 'tox.toml'] },
    switches: '-q',
    valued: '-e',
    refused: 'exec e devenv d quickstart q',
  },
  { starts: ['ruff check'], needs: python('ruff'), switches: '-q --quiet' },
  { starts: ['mypy', 'python -m mypy', 'python3 -m mypy'], needs: python('mypy'), switches: '--strict' },
];
