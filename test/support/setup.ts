import fc from 'fast-check';

fc.configureGlobal({ seed: 20261225 });

// Each of these changes what a child process prints, or when.
for (const name of ['PYTHONUNBUFFERED', 'NODE_EXTRA_CA_CERTS', 'GITHUB_ACTIONS', 'FORCE_COLOR', 'NO_COLOR']) {
  delete process.env[name];
}
