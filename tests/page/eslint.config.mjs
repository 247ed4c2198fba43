/** Holds the scripts to the browsers in .browserslistrc, and to the order of their folders. Biome does the rest. */

import compat from "eslint-plugin-compat";
import { folderOrder } from "./folder-order.mjs";

// The page looks for these before it uses them.
const OPTIONAL = ["Notification", "navigator.wakeLock"];

export default [
  {
    ...compat.configs["flat/recommended"],
    languageOptions: { ...compat.configs["flat/recommended"].languageOptions, ecmaVersion: 2022 },
    settings: { lintAllEsApis: true, polyfills: OPTIONAL },
  },
  {
    files: ["src/aggie/web/js/*/**/*.js"],
    plugins: { aggie: { rules: { "folder-order": folderOrder } } },
    rules: { "aggie/folder-order": "error" },
  },
  // This one tells older browsers that they are too old, so they must be able to read it.
  { files: ["**/loading.js"], languageOptions: { ecmaVersion: 2015, sourceType: "script" } },
];
