import { expect, test } from 'vitest';
import { likeliestMends } from '../../../src/core/marking/mending/likeliest.js';
import { nodeHost } from '../../../src/node/host.js';

const PYTHON = `import math
def area(radius):
    return math.pi * radius ** 2

names = []
total = 0
while True:
    name = input("Name (or stop): ").lower()
    if name == "stop":
        break
    elif len(name) >= 9:
        print("It's too long")
    else:
        names.append(name)
        total = total + area(len(name))
print("Total:", total)
`;

const PSEUDOCODE = `total ← 0
INPUT "How many? " count
WHILE count > 0 DO
  total ← total + ROUND(count / 2, 1)
  count ← count - 1
ENDWHILE
OUTPUT "Total: ", total
`;

const C = '#include <stdio.h>\nint main() {\n  int n = 3;\n  printf("%d", n);\n  printf("!");\n}\n';

const JAVA = 'class Main {\n  void run() {\n    int n = 3;\n    System.out.println(n);\n  }\n}\n';

const PROGRAMS = { python: PYTHON, pseudocode: PSEUDOCODE, c: C, cpp: C, java: JAVA };

function mendsOf(language, text, starts = false) {
  return likeliestMends(nodeHost, { language, text, starts });
}

test.each([
  ['python', 'True:', 'True', 'a colon at the end of line 7'],
  ['python', 'else:', 'else', 'a colon at the end of line 13'],
  ['python', 'else:', 'Else:', '"else" for "Else" in line 13'],
  ['python', 'while', 'whlie', '"while" for "whlie" in line 7'],
  ['python', 'elif', 'else if', '"elif" for "else if" in line 11'],
  ['python', '==', '=', '"==" for "=" in line 9'],
  ['python', '>=', '=>', '">=" for "=>" in line 11'],
  ['python', 'name))', 'name)', 'a closing bracket at the end of line 15'],
  ['python', 'name))', 'name)))', 'no extra closing bracket in line 15'],
  ['python', 'append(name)', 'append(name):', 'no extra colon in line 14'],
  ['python', 'True:', 'True;', '":" for ";" in line 7'],
  ['python', 'else:', 'else;', '":" for ";" in line 13'],
  ['python', 'append(name)', 'append(name]', '")" for "]" in line 14'],
  ['python', 'name))', 'name})', '")" for "}" in line 15'],
  ['python', '[]', '[)', '"]" for ")" in line 5'],
  ['python', '"Total:",', '"Total:";', '"," for ";" in line 16'],
  ['python', '[]', '[', 'a closing square bracket at the end of line 5'],
  ['python', '"Total:",', '"Total:"', 'a comma in line 16'],
  ['python', '"Total:",', '"Total:,', 'the missing quote in line 16'],
  ['python', '"stop"', '"stop\'', 'matching quotes in line 9'],
  ['python', '"It\'s too long"', "'It's too long'", 'double quotes round the text in line 12'],
  ['python', /"(.*?)"/g, '“$1”', 'straight quotes in lines 8, 9, 12 and 16'],
  ['python', '("Total:", total)', ' "Total:", total', 'brackets round what line 16 prints'],
  ['python', '    return', 'return', 'line 3 indented'],
  ['python', 'total = 0', ' total = 0', 'line 6 lined up with line 5'],
  ['python', '    else', '        else', 'line 13 lined up with line 11'],
  ['python', '    if name', '\tif name', 'line 9 lined up with line 8'],
  ['pseudocode', 'WHILE c', 'WHLIE c', '"WHILE" for "WHLIE" in line 3'],
  ['pseudocode', 'ENDWHILE', 'ENDWHLE', '"ENDWHILE" for "ENDWHLE" in line 6'],
  ['pseudocode', 'count / 2', 'cuont / 2', '"count" for "cuont" in line 4'],
  ['pseudocode', ', 1)', ', 1', 'a closing bracket at the end of line 4'],
  ['pseudocode', ': ",', ': ,', 'the missing quote in line 7'],
  ['pseudocode', ', 1)', ', 1]', '")" for "]" in line 4'],
  ['c', '"!");', '"!"):', '";" for ":" in line 5'],
  ['cpp', '3;', '3', 'a semicolon at the end of line 3'],
  ['java', '(n)', '(n', 'a closing bracket in line 4'],
  ['java', '3;', '3', 'a semicolon at the end of line 3'],
  ['c', ', n);', ', n)', 'a semicolon at the end of line 4'],
])('%s that does not start is mended: %s as %s', async (language, right, slip, words) => {
  const mends = await mendsOf(language, PROGRAMS[language].replace(right, slip));
  expect(mends).toMatchObject([{ text: PROGRAMS[language], slips: [words] }]);
});

test.each([
  ['python', 'True', 'true', '"True" for "true" in line 7'],
  ['python', /print/g, 'Print', '"print" for "Print" in lines 12 and 16'],
  ['python', 'break', 'Break', '"break" for "Break" in line 10'],
  ['python', 'append', 'apend', '"append" for "apend" in line 14'],
  ['python', 'math.pi', 'Math.pi', '"math" for "Math" in line 3'],
  ['python', 'total = total', 'totl = totl', '"total" for "totl" in line 15'],
  ['python', 'total = total', 'totl = total', '"total" for "totl" in line 15'],
  ['python', 'total = 0', 'totl = 0', '"total" for "totl" in line 6'],
  ['pseudocode', 'total ← total', 'totl ← totl', '"total" for "totl" in line 4'],
  ['pseudocode', 'total ← total', 'totl ← total', '"total" for "totl" in line 4'],
])('a name is mended in %s that starts: %s as %s', async (language, right, slip, words) => {
  const mends = await mendsOf(language, PROGRAMS[language].replace(right, slip), true);
  expect(mends).toMatchObject([{ text: PROGRAMS[language], slips: [words] }]);
});

const WAGES = 'hours = int(input())\nif hours > 40:\n    pay = 500\nelse:\n    pay = hours * 12\nprint(f"{pay:.2f}")\n';

test.each([
  ['python', WAGES, 'pay = h', 'Pay = h', '"pay" for "Pay" in line 5'],
  ['python', WAGES, 'pay = 5', 'pya = 5', '"pay" for "pya" in line 3'],
  ['python', `pay = 0\n${WAGES}`, / pay =/g, ' Pay =', '"pay" for "Pay" in lines 4 and 6'],
  [
    'python',
    'reply = ""\nwhile reply != "y":\n    reply = input()\n',
    ' reply = i',
    ' relpy = i',
    '"reply" for "relpy" in line 3',
  ],
  [
    'pseudocode',
    'pay ← 0\nIF 1 < 2 THEN\n  pay ← 5\nENDIF\nOUTPUT pay\n',
    'pay ← 5',
    'pya ← 5',
    '"pay" for "pya" in line 3',
  ],
])('a name that is assigned and never read is mended: %s, %j, %s as %s', async (language, text, right, slip, words) => {
  expect(await mendsOf(language, text.replace(right, slip), true)).toMatchObject([{ text, slips: [words] }]);
});

test('an else that is not indented ends before the use of what both branches set', async () => {
  const bodiesOf = async (text) => (await mendsOf('python', text)).flatMap(({ slips }) => slips);
  const flat = WAGES.replace('    pay = h', 'pay = h');
  expect(await bodiesOf(flat)).toEqual(['line 5 indented']);
  expect(await bodiesOf(flat.replace('print', 'pay += 1\nprint'))).toEqual([
    'line 5 indented',
    'lines 5 to 6 indented',
  ]);
  expect(await bodiesOf(flat.replace('pay = 500', 'print(500)'))).toEqual(['line 5 indented', 'lines 5 to 6 indented']);
});

test('three slips are mended, and four are not', async () => {
  const three = PYTHON.replace('if name == "stop":', 'If name = "stop"');
  expect(await mendsOf('python', three)).toMatchObject([{ text: PYTHON, slips: { length: 3 } }]);
  expect(await mendsOf('python', three.replace('True', 'true'))).toEqual([]);
});

test.each([
  'num1 = 1\nprint(num1 + num2)',
  'sideA = 1\nprint(sideA * sideB)',
  'x = 1\nprint(y)',
  'min_age = 1\nprint(max_age)',
  'print(num)',
  'def f():\n    total = 1\nprint(total)',
  'word = "a b"\nwords = word.split()',
  'hand = 0\nHAND = "rps"[hand]',
  'best = 0\nBest = 1\nprint(best, Best)',
  'best = 0\nprint(best)\nBest = 1',
  'best = 0\nfor Best in range(3):\n    print(best)',
  'best = 0\ndef f():\n    Best = 1\nprint(best)',
  'num1 = 1\nnum2 = 2\nprint(num1 + num1)',
  'xpos = 1\nypos = 2\nprint(xpos, xpos)',
  'a_count = 1\nb_count = 2\nprint(a_count, a_count)',
  'from math import *\nsort = 1\nprint(sqrt)',
  'import json\njson.reads("1")',
])('a name that was meant is left: %j', async (text) => {
  expect(await mendsOf('python', text, true)).toEqual([]);
});

test.each([
  ['python', 'total = 1 +\nprint(total)'],
  ['python', 'n = int input()'],
  ['python', 'mean = 1 + 2) / 2'],
  ['python', 'print(Hello world)'],
  ['python', 'a = 1\nprint((a a) * 2)'],
  ['python', 'a = "x"\nprint(a + "-" a)'],
  ['python', 'if 1:\n    pass\nelse 2 > 1:\n    pass'],
  ['python', 'def extra():\ndef main():\n    pass'],
  ['pseudocode', 'IF 1 < 2 THEN\n  OUTPUT "a"\nOUTPUT "b"'],
  ['pseudocode', 'Move the robot north'],
])('what needs more than a slip corrected is left: %s, %j', async (language, text) => {
  expect(await mendsOf(language, text)).toEqual([]);
});

test.each([1, 2, 3])('a line that may be in a loop or after it has both mends: %i spaces', async (spaces) => {
  const mends = await mendsOf('python', `for n in range(3):\n    m = n\n    print(n)\n${' '.repeat(spaces)}print(m)`);
  expect(mends.map(({ slips }) => slips)).toEqual([['line 4 lined up with line 1'], ['line 4 lined up with line 3']]);
});

test('a line that is out of place amid its block has one mend', async () => {
  const mends = await mendsOf('python', 'for n in range(3):\n    m = n\n    m += 1\n   print(n)\n    print(m)');
  expect(mends.map(({ slips }) => slips)).toEqual([['line 4 lined up with line 3']]);
});

test('a bracket that may close within a sum has each mend', async () => {
  const mends = await mendsOf('python', 'mean = (1 + 2 / 2');
  expect(mends.map(({ text }) => text)).toEqual(['mean = (1 + 2 / 2)', 'mean = (1) + 2 / 2', 'mean = (1 + 2) / 2']);
});

test('a file that is too long is not searched', async () => {
  expect(await mendsOf('python', `if True\n${'    pass\n'.repeat(2500)}`)).toEqual([]);
});
