/** Apart from the schema, so that looking for an exercise does not load a validator. */
export const EXERCISE_FILE = 'exercise.yaml';
