import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError, parseCharacters, runCharacters, stepCharacter } from '../../src/index.js';

const HEADER = 'mage\nGandalf\n80\n25\n10\n1\n';

test('a file is parsed into a character and actions that can be stepped', () => {
  const { character, count, actions } = parseCharacters(`${HEADER}defend 40\nsetability ice 5\n`);
  expect({ count, actions }).toEqual({
    count: 1,
    actions: [
      { kind: 'defend', amount: 40 },
      { kind: 'setability', ability: { kind: 'ice', power: 5 } },
    ],
  });
  const step = stepCharacter(character, actions[0]);
  expect([step.event, step.character.health, character.health]).toEqual([{ kind: 'damaged', damage: 35 }, 45, 80]);
});

test('spaces, blank lines and letter case make no difference', () => {
  const untidy =
    '\n MAGE\t\n\n\u00a0Gandalf \n80 \n \n\t25\n10\u00a0\n2\nSetAbility\u00a0 FIRE\t30\n\nUSEABILITY \n\n\n';
  expect(runCharacters(untidy)).toBe('Casts fireball for 30 damage\n');
});

test.each([
  ['warior\n', 1, /a character type .*"warior"; did you mean "warrior"\?/],
  ['mage\nG\n12.5\n', 3, /a whole number for the health, but found "12.5"/],
  ['mage\nG\n\n1\nabc\n', 5, /a whole number for the intelligence, but found "abc"/],
  ['mage\nG\n1 2\n', 3, /the end of the line, but found "2"/],
  ['mage\nG\n-\n', 3, /a whole number/],
  ['mage\nG\n-1000000000000001\n', 3, /within ±10\^15/],
  ['mage\nG\n1\n1\n1\n-1\n', 6, /0 or more/],
  ['archer\nG\n1\n1\n', 5, /expected the evasion, but the input ends/],
  [HEADER, 7, /expected 1 action, but the input ends after 0/],
  [`${HEADER}atack\n`, 7, /did you mean "attack"\?/],
  [`${HEADER}attacks\n`, 7, /found "attacks"/],
  [`${HEADER}dance\n`, 7, /expected an action \(status, attack, defend, setability or useability\)/],
  [`${HEADER}defend\n`, 7, /the amount, but the line ends/],
  [`${HEADER}defend 1e3\n`, 7, /found "1e3"/],
  [`${HEADER}status now\n`, 7, /the end of the line, but found "now"/],
  [`${HEADER}setability fyre 3\n`, 7, /did you mean "fire"\?/],
  [`${HEADER}setability ice\n`, 7, /the power, but the line ends/],
  [`${HEADER}\x1b[2J\n`, 7, /found "\\x1b\[2J"/],
])('%j is refused at line %i', (input, line, message) => {
  for (const read of [runCharacters, parseCharacters]) {
    expect(() => read(input)).toThrow(message);
    expect(() => read(input)).toThrow(expect.objectContaining({ name: 'InputError', line }));
  }
});

test('surplus actions give one warning', () => {
  const warnings = [];
  runCharacters(`${HEADER}attack\nattack\nattack\n`, { onWarning: (message) => warnings.push(message) });
  expect(warnings).toEqual([expect.stringMatching(/^line 8: warning: there are more than the 1 action declared/)]);
});

test('damage is at least 1, and agrees with exact arithmetic over the whole range of numbers', () => {
  const number = fc.oneof(
    fc.bigInt(-30n, 30n),
    fc.bigInt(-(2n ** 32n), 2n ** 32n),
    fc.bigInt(-(10n ** 15n), 10n ** 15n),
  );
  fc.assert(
    fc.property(fc.constantFrom('warrior', 'mage', 'archer'), number, number, (type, stat, amount) => {
      const avoided = { warrior: stat, mage: stat / 2n, archer: stat > 10n ? amount / 4n : 0n }[type];
      const damage = amount - avoided < 1n ? 1n : amount - avoided;
      expect(runCharacters(`${type}\nX\n5\n1\n${stat}\n2\ndefend ${amount}\nstatus`)).toBe(
        `X takes ${damage} damage\nX: ${damage > 5n ? 0n : 5n - damage}/5 HP\n`,
      );
    }),
    { numRuns: 500 },
  );
});

test('any bytes give output or a one-line error with its line', () => {
  fc.assert(
    fc.property(fc.nat(HEADER.length), fc.uint8Array(), (kept, bytes) => {
      try {
        runCharacters(Buffer.concat([Buffer.from(HEADER.slice(0, kept)), bytes]));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect(error.message).toMatch(/^line \d+: .+; .+$/);
      }
    }),
    { numRuns: 500 },
  );
});

test.each([
  ['setability Fireball 3', 'fire'],
  ['set ability fire 3', 'setability'],
  ['defend100', 'defend'],
])('%j is pointed to the word that it begins like', (action, word) => {
  expect(() => runCharacters(`mage\nM\n1\n2\n3\n1\n${action}\n`)).toThrow(`did you mean "${word}"?`);
});

test('the library reads no further than the command does', () => {
  expect(runCharacters('mage\nM\n1\n2\n3\n1\nattack\n\0', { stopAtCount: true })).toBe('M attacks for 4 damage\n');
  expect(() => runCharacters('mage\nM\nx\n\0')).toThrow(/^line 3: expected a whole number/);
});
