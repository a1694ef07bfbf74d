import { expect, test } from 'vitest';
import { inputInQuestion } from '../../src/core/marking/behaviour/input-in-question.js';

function testCase(typed: string[], isHidden: boolean) {
  return { expected: { turns: typed.map((input) => ({ output: '? ', input })), closing: '' }, isHidden };
}

function difference(typed: string[]) {
  const before = typed.map((line) => ({ text: '? ', typed: line }));
  return { typed, sample: { message: 'This line is wrong.', before, expected: 'Come in', actual: 'Go away' } };
}

const CASES = [testCase(['ann', 'pike'], false), testCase(['ann', 'swordfish'], true), testCase(['pike', 'ann'], true)];

test.for([[['ann', 'swordfish']], [['bob', 'swordfish']], [['pike', 'ann']]])(
  'an input that would show a hidden case is passed over: %j',
  ([typed]) => {
    expect(inputInQuestion([difference(typed)], CASES)).toBeUndefined();
    expect(inputInQuestion([difference(typed), difference(['ann', 'cod'])], CASES)).toEqual({
      message: expect.any(String),
      before: [{ text: '? ', typed: 'ann' }, { text: '? ', typed: 'cod' }, { text: 'Go away' }],
    });
  },
);
