import type { Reporter, TestModule } from 'vitest/node';

/** Names each skipped test with its reason. In CI, where everything is installed, a skip fails the run. */
export default class SkipReporter implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]) {
    const inState = (state) => modules.flatMap((module) => [...module.children.allTests(state)]);
    const skipped = inState('skipped');
    const isCi = process.env.CI === 'true';
    for (const test of skipped) {
      const { note } = test.result();
      if (note || isCi) console.log(`Skipped: ${test.fullName} (${note ?? 'no reason given'})`);
    }
    console.log(`${inState('passed').length} passed, ${inState('failed').length} failed, ${skipped.length} skipped`);
    if (isCi && skipped.length > 0) process.exitCode = 1;
  }
}
