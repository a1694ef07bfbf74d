# Frozen: teachers keep their exercises for years. Never edit this to make a test pass.
version: 1
title: Doubles
solution: model.py
story: false
wording: [case, spacing, blank-lines, punctuation, spelling, added-lines]
prompts: ["Number? "]
replies: ["Twice that is 4", "{typed} is no number"]
hidden: [secret*]
limits: { seconds: 1.5, memoryMib: 256, outputMib: 1 }
generate:
  answers:
    number: { from: -5, to: 50 }
    "*": [007, none]
  dialogues: 5
  turns: 3
statement: statement.txt
validator: validate.py
criteria:
  example: { title: The example, points: 2.5, cases: [example] }
  drawn: { generated: true }
  subprograms: { source: { subprograms: [twice/1] } }
  comments: { source: { comments: [subprogram, selection, iteration] } }
  names: { source: { names: one-letter } }
  structure:
    source:
      structure: { language: python, files: [model.py], queries: structure.scm, finds: { function: [twice] } }
  style: { teacher: true, least: 1 }
  wording: { points: 0.5 }
