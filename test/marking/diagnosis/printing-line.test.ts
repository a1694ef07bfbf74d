import { expect, test } from 'vitest';
import { printingLine } from '../../../src/core/marking/diagnosis/printing-line.js';

const text = `# print("Not prime")
print(n, "is prime")
print(f"{n} is not prime")
print("Hello", name)
print("Bye")
print("Bye")
print(total)`;

test.each([
  ['7 is prime', 2],
  ['8 is not prime', 3],
  ['Hello Ada', 4],
  ['Not prime', undefined],
  ['Bye', undefined],
  ['42', undefined],
])('%j was printed by line %s', (printed, line) => {
  expect(printingLine(printed, ['Ada'], [{ path: 'a.py', text }])?.line).toBe(line);
});
