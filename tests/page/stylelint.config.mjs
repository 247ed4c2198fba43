/** Holds the style sheets to the browsers in .browserslistrc. Neither plug-in knows every feature. */

// A browser without one of these loses only a nicety.
const MAY_BE_MISSING = [
  "at-rules.media.forced-colors",
  "properties.-webkit-tap-highlight-color",
  "properties.accent-color",
  "properties.scrollbar-width",
  "properties.text-size-adjust",
];

export default {
  plugins: ["stylelint-browser-compat", "stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/browser-compat": [true, { allow: { features: MAY_BE_MISSING, partialImplementation: true } }],
    "plugin/no-unsupported-browser-features": [
      true,
      { ignorePartialSupport: true, ignore: ["css-scrollbar", "css-touch-action", "css3-cursors-grab"] },
    ],
  },
};
