import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { cli } from '../support/command.js';
import { folderWith } from '../support/folder.js';
import { locate, needs } from '../support/needs.js';

/** .ci/run installs it in the cache folder. */
const pwsh = locate('pwsh') ?? join(homedir(), '.cache/questjudge-powershell/bin/pwsh');

test('check and record work in PowerShell, through a .ps1 file as npm installs', async (context) => {
  needs(context, 'python3');
  if (!existsSync(pwsh)) context.skip('needs pwsh');
  const cwd = folderWith({
    'bin/questjudge.ps1': `$input | & '${process.execPath}' '${cli}' $args\nexit $LASTEXITCODE\n`,
    'twice.py': 'print(int(input("N? ")) * 2)\n',
    'gen.py': 'print(input())\n',
  });
  const script = [
    "'4' | questjudge record cases/a.transcript -- python3 twice.py",
    'questjudge check cases --time-limit 9 -- python3 -u twice.py',
    'questjudge check data --generate gen.py --against twice.py --runs 3 -- twice.py',
  ].join('\n');
  const env = {
    PATH: `${join(cwd, 'bin')}:${process.env.PATH}`,
    DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
    POWERSHELL_TELEMETRY_OPTOUT: '1',
  };
  const { all } = await execa(pwsh, ['-NoProfile', '-Command', script], { cwd, env, all: true, stdin: 'ignore' });
  expect(all).toMatch(/✓ a\s+1 of 1 passed\s+✓ 3 generated inputs/);
  expect(readFileSync(join(cwd, 'cases/a.transcript'), 'utf8')).toBe('N? <<4>>\n8\n[[exit 0]]\n');
});
