/** Holds the scripts to the browsers in .browserslistrc. Biome does the rest of the linting. */

import compat from "eslint-plugin-compat";

// The page looks for these before it uses them.
const OPTIONAL = ["Notification", "navigator.wakeLock"];

export default [
  {
    ...compat.configs["flat/recommended"],
    languageOptions: { ...compat.configs["flat/recommended"].languageOptions, ecmaVersion: 2022 },
    settings: { lintAllEsApis: true, polyfills: OPTIONAL },
  },
  // This one tells older browsers that they are too old, so they must be able to read it.
  { files: ["**/loading.js"], languageOptions: { ecmaVersion: 2015, sourceType: "script" } },
];
