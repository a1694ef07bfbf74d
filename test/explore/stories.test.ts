// Each story under fixtures/adventure/solutions has its criteria in verdicts.yaml, and its endings and faults here.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readStory } from '../../src/cli/explore-files.js';
import { exploreStory } from '../../src/explore/explore.js';
import { root } from '../support/command.js';
import { needs } from '../support/needs.js';

const folder = join(root, 'fixtures/adventure/solutions');
const verdicts = parse(readFileSync(join(folder, 'verdicts.yaml'), 'utf8'));

/** A word or two from each ending, each fault with its line, and the lines that nothing reaches. */
const TRUTHS = {
  'right/lighthouse.py': { endings: ['sea takes you', 'too hurt', 'fog bell', 'lamp blazes'] },
  'right/play-again.py': { endings: ['eaten', 'net holds', 'tiptoe'] },
  'right/match-menu.py': { endings: ['burns up', 'tanks are dry', 'meadow'] },
  'right/random-combat.py': { endings: ['You win', 'squashed'] },
  'right/rooms.py': { endings: ['lost will', 'trapdoor'] },
  'right/dragon-egg.pseudo': { endings: ['stone', 'eats you', 'friend'] },
  'wrong/or-b.py': { endings: ['tramples', 'slip out'], faults: ['ends-on-invalid 5'], unreached: [10, 11] },
  'wrong/lower-no-brackets.py': { endings: ['Invalid'], faults: ['ends-on-invalid 2'], unreached: [4, 6] },
  'wrong/int-input.py': { endings: ['free', 'no lives'], faults: ['crash 5'] },
  'wrong/recursion.py': { endings: ['dances', 'waterfall', 'ferry'] },
  'wrong/try-again-exit.py': { endings: ['guard'], faults: ['ends-on-invalid 4', 'ends-on-invalid 12'] },
  'wrong/uncalled-ending.py': { endings: ['dungeon'], unreached: [2] },
  'wrong/secret-code.py': { endings: ['Diamonds', 'empty pockets'] },
  'wrong/crash-on-death.py': { endings: ['get away'], faults: ['crash 14'] },
  'wrong/never-asks-again.py': { endings: ['garden', 'roses'], faults: ['hang 2'] },
  'wrong/else-is-right.pseudo': { endings: ['well', 'fair'], faults: ['ends-on-invalid 3'] },
  'wrong/one-choice.pseudo': { endings: ['licks', 'bites'] },
  'wrong/recursion.pseudo': { endings: ['shark', 'gold'] },
  'wrong/nonsense-hurts.pseudo': { endings: ['melts', 'dissolved'], faults: ['ends-on-invalid 6'] },
  'wrong/silent-answers.py': { endings: ['Rich', 'Dead'] },
  'wrong/three-guesses.py': { endings: ['You win', 'Gas'] },
  'wrong/clock.py': { endings: ['You took'], complete: false },
  'wrong/keywords.py': { endings: ['flattens', 'get away'], complete: false },
  'wrong/main-menu.py': { endings: ['Bees', 'rich', 'hums'] },
  'wrong/closing-list.py': { endings: ['roof falls', 'go home'], complete: false },
  'wrong/random-remark.py': { endings: ['rains', 'snows', 'shines'] },
  'wrong/ten-tries.py': { endings: ['Lion', 'Lady'], faults: ['ends-on-invalid 3'] },
  'wrong/starts-over.py': { endings: ['Chair Robin', 'Legs Robin'] },
  'wrong/default-weapon.py': { endings: ['You win', 'flee'] },
  'wrong/rare-chance.py': { endings: ['fly', 'fall'] },
  'wrong/free-text.py': { endings: ['fly away', 'walk'] },
  'wrong/yes-only.py': {
    endings: ['You die'],
    faults: ['ends-on-invalid 2', 'ends-on-invalid 5', 'ends-on-invalid 11'],
  },
  'wrong/joined-code.pseudo': { endings: ['Alarm'], unreached: [7], complete: false },
  'wrong/shared-last-line.py': { endings: ['you die', 'get rich'] },
  'wrong/pictures.py': { endings: ['💀'] },
  'wrong/code-in-parts.py': { endings: ['You win', 'You die'] },
  'wrong/nonsense-costs.pseudo': { endings: ['sinks', 'holds'], complete: false },
  'wrong/falls-through.py': { endings: ['silver', 'Rats'], complete: false },
  'wrong/paths-meet.py': { endings: ['fox', 'mud'] },
  'wrong/one-way-out.py': { endings: ['library closes'] },
  'wrong/watched-fight.py': { endings: ['boos', 'the cup', 'your horse'], faults: ['ends-on-invalid 17'] },
};

const explore = async (name) => exploreStory(await readStory(join(folder, name)), { sandbox: true, seed: 1 });

test('every story has its truth recorded', () => {
  const stories = ['right', 'wrong'].flatMap((side) =>
    readdirSync(join(folder, side)).map((name) => `${side}/${name}`),
  );
  expect(Object.keys(verdicts).sort()).toEqual(stories.sort());
  expect(Object.keys(TRUTHS).sort()).toEqual(stories.filter((name) => verdicts[name].verdict !== 'CE'));
});

test.for(Object.entries(TRUTHS))('%s has the endings, faults and criteria recorded', async ([name, truth], context) => {
  needs(context, 'python3', 'bwrap');
  const { endings, faults = [], unreached = [], complete = true } = truth;
  const result = await explore(name);
  const having = (status) => result.criteria.filter((one) => one.status === status).map(({ id }) => id);
  expect(result).toMatchObject({ kind: 'explored', complete, unreachedLines: unreached });
  expect(result.endings.map(({ text }) => endings.find((words) => text.includes(words))).sort()).toEqual(
    endings.toSorted(),
  );
  expect(result.faults.map(({ kind, line }) => `${kind} ${line}`)).toEqual(faults);
  expect(having('failed')).toEqual(verdicts[name].failed);
  expect(having('undecided')).toEqual([...(verdicts[name].undecided ?? []), 'death_ending', 'theme']);
});

test("a story that does not compile gets the compiler's message", async (context) => {
  needs(context, 'python3', 'bwrap');
  const result = await explore('wrong/syntax-error.py');
  expect(result).toMatchObject({ kind: 'not-compiled', errors: expect.stringContaining('SyntaxError') });
});
