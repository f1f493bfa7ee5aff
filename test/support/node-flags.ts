/** For the processes that do the tests' heavy work. */
export const NODE_FLAGS = [
  // Nearly everything that a test makes is garbage at once, and a larger young generation is collected less often.
  '--min-semi-space-size=64',
  '--max-semi-space-size=64',
  // The CDK's validator is a large WebAssembly module, which takes longer to optimise than to run.
  '--liftoff-only',
];
