import { expect, test } from 'vitest';
import { errorPlace } from '../../../src/core/marking/diagnosis/error-place.js';

test.for([
  ['a (1).py', ['  File "a (1).py", line 9, in main', '  File "a (1).py", line 2, in f', '  File "/usr/x.py", line 7']],
  [
    'src/D.java',
    ['\tat java.base/x.Integer.parseInt(Integer.java:668)', '\tat D.f(D.java:2)', '\tat D.main(D.java:9)'],
  ],
  ['b.js', ['b.js:2', 'null.a', '    at Object.<anonymous> (b.js:9:6)']],
  ['c.c', ['c.c: In function ‘main’:', 'c.c:2:9: error: ‘y’ undeclared', 'c.c:9:1: error: expected']],
  ['e.go', ['panic: runtime error', 'main.main()', '\te.go:2 +0x1a']],
  ['f.pseudo', ['f.pseudo:2: 1 / 0 is a division by zero']],
] as const)('an error in %s is placed on the pupil’s innermost line', ([file, errors]) => {
  expect(errorPlace(errors, [{ path: file, text: '' }])).toEqual({ file, line: 2 });
});

test('an error that names none of the pupil’s files has no place', () => {
  expect(errorPlace(['ValueError: 12:30', 'data.py:3'], [{ path: 'a.py', text: '' }])).toBeUndefined();
});
