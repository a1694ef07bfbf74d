// Each program is marked by a real Python, so a change in its messages shows here.
import { expect, test } from 'vitest';
import { exerciseWith, marked } from '../../support/exercise.js';

const ASK = 'age = int(input("Age? "))\n';
const ASK_TEXT = 'age = input("Age? ")\n';

/** A name, the program, and the explanation's id, lines and words. */
const PROGRAMS: [string, string, string, number[], string][] = [
  ['open bracket', 'age = int(input("Age? ")\nprint(age)', 'open-bracket', [1], 'A ( on this line'],
  ['extra bracket', `${ASK}print(age))`, 'extra-bracket', [2], 'no opening bracket'],
  ['other bracket', `${ASK}print([age)`, 'other-bracket', [2], ') comes while ['],
  ['open quote', `${ASK}print("Next year)`, 'open-quote', [2], 'quote marks'],
  ['no colon', `${ASK}if age > 3  # old: enough\n    print(age)`, 'colon', [2], 'starts with if'],
  ['else if', `${ASK}if age:\n    pass\nelse if age:\n    pass`, 'else-condition', [4], 'one word: elif'],
  ['else with a condition', `${ASK}if age:\n    pass\nelse age > 3:\n    pass`, 'else-condition', [4], 'no condition'],
  ['one equals', `${ASK}if age = 3:\n    pass`, 'one-equals', [2], 'write =='],
  ['reversed sign', `${ASK}if age => 3:\n    pass`, 'other-operator', [2], '"=>" as ">="'],
  ['plus plus', `${ASK}age++`, 'other-operator', [2], 'age += 1'],
  ['lone else', `${ASK}if age:\n    pass\nprint(1)\nelse:\n    pass`, 'lone-else', [5], 'the if for this else'],
  ['broken elif', `${ASK}if age:\n    pass\nelif age 3:\n    pass`, 'unreadable', [4], "can't read this line"],
  ['old print', `${ASK}print age`, 'print-brackets', [2], 'needs brackets'],
  ['no comma', `${ASK}print("Next year" age)`, 'missing-comma', [2], 'such as a comma'],
  ['extra indent', `${ASK}  print(age)`, 'extra-indent', [2], 'too far'],
  ['no indent', `${ASK}for n in range(2):\n\nprint(age)`, 'no-indent', [2], 'This for needs'],
  ['uneven indent', `${ASK}if age:\n    pass\n  print(age)`, 'uneven-indent', [4], 'line up'],
  ['tabs', `${ASK}if age:\n        pass\n\tprint(age)`, 'tabs', [4], 'tabs'],
  ['number first', `${ASK}print(2age)`, 'number-and-letter', [2], 'runs straight into'],
  ['backwards', `${ASK}age + 1 = later`, 'not-a-variable', [2], 'left of ='],
  ['curly quotes', `${ASK}print(“Hi”)`, 'strange-character', [2], 'character “'],
  ['stray break', `${ASK}break`, 'outside', [2], 'inside a loop'],
  ['misspelt', `${ASK}pirnt(age)`, 'unknown-name', [2], 'Did you mean print?'],
  ['capital', `${ASK}print(Age)`, 'unknown-name', [2], 'Did you mean age?'],
  ['short name', `a = 1\n${ASK}print(b)`, 'unknown-name', [3], 'Check its spelling'],
  ['next number', `total1 = 1\n${ASK}print(total2)`, 'unknown-name', [3], 'Check its spelling'],
  ['set in a branch', `${ASK}if age > 99:\n    word = "old"\nprint(word)`, 'unknown-name', [4], 'no value yet'],
  ['no import', `${ASK}print(math.ceil(age))`, 'unknown-name', [2], '"import math"'],
  ['local', `${ASK}def grow():\n    age += 1\ngrow()`, 'no-value-yet', [3], 'uses age before'],
  ['text plus one', `${ASK_TEXT}\nprint("Next year", age + 1)`, 'forgotten-int', [1], 'line 3 needs age as a number'],
  ['text compared', `${ASK_TEXT}if age < 18:\n    pass`, 'forgotten-int', [1], 'int(input(...))'],
  ['text in an f-string', `${ASK_TEXT}print(f"Next year {age + 1}")`, 'forgotten-int', [1], 'line 2 needs age'],
  ['text counted down', `age = 0\n${ASK_TEXT}while age > 0:\n    age -= 1`, 'forgotten-int', [2], 'line 3 needs age'],
  ['text doubled', `${ASK_TEXT}print("Next year", age * 2)`, 'forgotten-int', [1], 'line 2 needs age'],
  ['text that is checked', `${ASK_TEXT}if age.isdigit() and age < 18:\n    pass`, 'text-as-number', [2], 'uses text'],
  ['text made again', `${ASK_TEXT}age = "x"\nprint(age - 1)`, 'text-as-number', [3], 'uses text'],
  ['text in a sentence', `${ASK_TEXT}year = 1\nprint("At " + age + year)`, 'text-plus-number', [3], 'str()'],
  ['decimal', `${ASK}int("1.5")`, 'decimal-to-int', [2], 'float() can'],
  ['word', `${ASK}float("ten")`, 'not-a-number', [2], 'float() was given "ten"'],
  ['split', `${ASK_TEXT}a, b = age.split()`, 'unpacking', [2], 'needs 2 values, one for each variable, but it got 1'],
  ['position', `${ASK_TEXT}print(age[5])`, 'past-the-end', [2], 'the string does not have'],
  ['format', `${ASK}print("{} {}".format(age))`, 'format-values', [2], 'one value for each {}'],
  ['key', `${ASK}print({1: 2}[age])`, 'no-such-key', [2], 'looks up 12'],
  ['zero', `${ASK}print(1 / (age - 12))`, 'divides-by-zero', [2], 'divides by zero'],
  ['no return', `${ASK}def later(n):\n    n + 1\nprint(later(age) + 1)`, 'none', [4], 'returns nothing'],
  ['method', `${ASK}age.strip()`, 'no-such-method', [2], '.strip on a whole number'],
  ['items', `${ASK}for n in age:\n    pass`, 'no-items', [2], 'a whole number as if'],
  ['arguments', `${ASK}def later(n):\n    return n\nlater()`, 'argument-count', [4], 'later() is given'],
  ['raised on purpose', `${ASK}raise KeyError(["a"][0])`, 'KeyError', [2], "KeyError: 'a'"],
  [
    'uncommon',
    `import math\n${ASK}math.exp(age * 1000)`,
    'OverflowError',
    [3],
    'crashed at this line. The error was OverflowError: math range error.',
  ],
];

test.for(['auto', 'wasm'])('each error is explained at the line to change, with the back end %s', async (backend) => {
  const files = { 'model.py': `${ASK}print("Next year", age + 1)\n`, 'cases/12.txt': 'Age? 12\nNext year 13\n' };
  const programs = Object.fromEntries(PROGRAMS.map(([name, source]) => [`${name}.py`, `${source}\n`]));
  const { pupils } = await marked(exerciseWith('generate: false', files), programs, { backend });
  for (const [name, , id, lines, words] of PROGRAMS) {
    const places = lines.map((line) => ({ file: `${name}.py`, line }));
    expect
      .soft(pupils[name].criteria[0].diagnosis, name)
      .toEqual({ id, places, message: expect.stringContaining(words) });
  }
});
