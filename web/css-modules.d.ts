// Vite's types give `*.module.css` only a default export, and importing that puts every class name in the bundle.
// This allows named imports. TypeScript prefers it to Vite's because its pattern is longer.
// test/web/styles.test.ts checks the names, which this leaves untyped.
declare module '.*.module.css';
