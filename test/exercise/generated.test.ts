import { beforeEach, expect, test } from 'vitest';
import { exerciseWith, marked } from '../support/exercise.js';
import { needs } from '../support/needs.js';

beforeEach((context) => needs(context, 'python3'));

test('drawn answers find a bug that the cases miss, and it is shrunk to what shows it', async () => {
  const model = `while True:
    item = input("Item? ")
    count = int(input("How many? "))
    print(count * (3 if item == "pear" else 2))
`;
  const yaml = 'generate: { answers: { item: [fig, pear], how many: { from: 0, to: 20 } }, dialogues: 10 }';
  const exercise = exerciseWith(yaml, { 'model.py': model, 'cases/a.txt': 'Item? fig\nHow many? 2\n4\n' });
  const { pupils } = await marked(exercise, {
    'right.py': model,
    'edge.py': model.replace('item == "pear"', 'item == "pear" and count < 20'),
  });
  expect(pupils.right.verdict).toBe('AC');
  expect(pupils.edge.failures).toMatchObject([{ id: 'generated', input: ['pear', '20'] }]);
});

test('a generator gets a seed, and its failing input is shrunk', async () => {
  const files = {
    'model.py': 'import sys\nprint(sum(map(int, sys.stdin)))',
    'make.py': 'import random\nrandom.seed(int(input()))\nfor _ in range(12): print(random.randint(-9, 30))',
  };
  const { pupils } = await marked(exerciseWith('generate: { program: make.py, dialogues: 8 }', files), {
    'right.py': files['model.py'],
    'unsigned.py': 'import sys\nprint(sum(abs(int(line)) for line in sys.stdin))',
  });
  expect(pupils.right.verdict).toBe('AC');
  expect(pupils.unsigned.failures[0]).toMatchObject({ id: 'generated', input: [expect.stringMatching(/^-\d$/)] });
});

test('shrinking never invents an input that the generator could not have meant', async () => {
  const model = 'n = int(input())\nprint(sum(int(input()) for _ in range(n)))';
  const files = { 'model.py': model, 'make.py': 'print(4, 50, 60, -70, 80, sep="\\n")' };
  const { pupils } = await marked(exerciseWith('generate: { program: make.py, dialogues: 1 }', files), {
    'unsigned.py': model.replace('int(input()) for', 'abs(int(input())) for'),
    'whole.py': 'import sys\nn, *rest = map(int, sys.stdin)\nprint(sum(rest) + 1)',
  });
  for (const { failures } of Object.values(pupils)) expect(failures[0].input).toEqual(['4', '50', '60', '-70', '80']);
});

test('a count at the head of an input keeps its lines, even if the model answer ignores it', async () => {
  const model = 'import sys\nn, *rest = map(int, sys.stdin)\nprint(sum(rest))';
  const files = { 'model.py': model, 'make.py': 'print(3, 5, -7, 8, sep="\\n")' };
  const { pupils } = await marked(exerciseWith('generate: { program: make.py, dialogues: 1 }', files), {
    'unsigned.py': 'print(sum(abs(int(input())) for _ in range(int(input()))))',
  });
  expect(pupils.unsigned.failures[0].input).toEqual(['3', '5', '-7', '8']);
});

test('a generator’s lines are shrunk, but each stays the answer to its own prompt', async () => {
  const model = 'while True:\n    item = input("Item? ")\n    print(item * len(input("Tally? ")))';
  const files = { 'model.py': model, 'make.py': 'print("fig", "i", "pear", "ii", "plum", "iii", sep="\\n")' };
  const { pupils } = await marked(exerciseWith('generate: { program: make.py, dialogues: 1 }', files), {
    'most.py': model.replace('len(input("Tally? "))', 'min(2, len(input("Tally? ")))'),
  });
  expect(pupils.most.failures[0].input).toEqual([expect.stringMatching(/^(fig|pear|plum)$/), 'iii']);
});

test('a model answer that fails on a drawn input stops the marking', async () => {
  const exercise = exerciseWith('generate: { answers: { n: [0] } }', { 'model.py': 'print(1 / int(input("n? ")))' });
  await expect(marked(exercise, { 'a.py': '' })).rejects.toThrow(/yaml:1: the model answer fails on the input \["0"]/);
});
