// Vite's own `*.module.css` has only a default export, which ships every name. The longer pattern wins.
// test/web/styles.test.ts checks the names, which this leaves untyped.
declare module '.*.module.css';
