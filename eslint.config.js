import js from "@eslint/js";

// The type checker knows the browser's globals, so it is the one to catch an unknown name.
export default [js.configs.recommended, { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } }];
